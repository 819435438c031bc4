import Link from "next/link";
import type { OverviewRow } from "@/api/types.ts";
import { ForkBadge } from "@/course/fork-badge.tsx";
import { pathOf } from "@/course/paths.ts";

export function RowTitle({ course }: { course: OverviewRow }) {
  return (
    <>
      <Link
        href={pathOf(course)}
        prefetch={false}
        dir="auto"
        className="truncate rounded font-semibold font-serif text-base hover:underline"
      >
        {course.title}
      </Link>
      <ForkBadge of={course} />
    </>
  );
}
