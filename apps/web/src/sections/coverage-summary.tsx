import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import type { Coverage } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { count } from "@/format/words.ts";
import { Link } from "@/ui/link.tsx";
import { Notice } from "@/ui/notice.tsx";

export function useCoverage() {
  const { slug } = useCourse();
  // Never from the cache: a source or the blueprint may have changed on another page.
  const query = useQuery(useTRPC().sections.coverage.queryOptions({ slug }, { gcTime: 0 }));
  useRefetchOnProgress(query.refetch, query.isFetching);
  return query;
}

export function describeCoverage({ sections, lessons }: Coverage) {
  const open = sections.filter(({ standing }) => standing !== "not-for-learners");
  const uncovered = open.filter(({ standing }) => standing === "uncovered");
  const isByBlueprint = lessons.some(({ hasCard }) => hasCard);
  return {
    uncovered,
    title:
      uncovered.length === 0
        ? "Every section that is for learners reaches a lesson"
        : `${uncovered.length.toLocaleString("en")} of the ${count(open.length, "section")} of your material ${uncovered.length === 1 ? "reaches" : "reach"} no lesson${isByBlueprint ? "" : " yet"}`,
    caveat: isByBlueprint
      ? undefined
      : "This is only what a search finds. The blueprint gives each lesson its sections, and you can then move them.",
  };
}

const NAMED = 5;

/** For the moment of approval, when a gap can still be mended for nothing. */
export function CoverageSummary() {
  const { slug } = useCourse();
  const { data: coverage } = useCoverage();
  if (!coverage || coverage.sections.length === 0) return null;
  const { uncovered, title, caveat } = describeCoverage(coverage);
  const largest = uncovered.toSorted((a, b) => b.characters - a.characters).slice(0, NAMED);
  return (
    <Notice title={title}>
      <p className="text-muted">
        {largest.length > 0 &&
          `${uncovered.length > NAMED ? "The longest are " : ""}${largest.map(({ heading }) => `“${heading}”`).join(", ")}. `}
        {caveat}{" "}
        <Link href={coursePath(slug, "sources")} className="link">
          See which lesson covers what
        </Link>
      </p>
    </Notice>
  );
}
