import type { OverviewRow } from "@/api/types.ts";
import { ForkBadge } from "@/course/fork-badge.tsx";
import { pathOf } from "@/course/paths.ts";
import { Link } from "@/ui/link.tsx";

export function RowTitle({ course }: { course: OverviewRow }) {
  return (
    <>
      <Link
        href={pathOf(course)}
        dir="auto"
        className="truncate rounded font-semibold font-serif text-base hover:underline"
      >
        {course.title}
      </Link>
      <ForkBadge of={course} />
    </>
  );
}
