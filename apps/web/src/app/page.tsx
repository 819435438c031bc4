import { CourseList } from "@/course-list/course-list.tsx";
import { parsePageNumber } from "@/format/page-number.ts";

export default async function CoursesPage({ searchParams }: { searchParams: Promise<{ page?: string }> }) {
  const page = parsePageNumber((await searchParams).page, 100_000) ?? 1;
  return <CourseList key={page} page={page} />;
}
