import { parsePageNumber } from "@/format/page-number.ts";
import { Timeline } from "@/timeline/timeline.tsx";

export default async function TimelinePage({ searchParams }: { searchParams: Promise<{ before?: string }> }) {
  const before = parsePageNumber((await searchParams).before, 2 ** 31 - 1);
  return <Timeline key={before} before={before} />;
}
