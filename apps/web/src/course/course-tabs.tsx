import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import { coursePath } from "./paths.ts";

const TABS = [
  ["Progress", undefined],
  ["Timeline", "timeline"],
  ["Files", "files"],
  ["Checkpoints", "checkpoints"],
  ["Report", "report"],
] as const;

export function CourseTabs({ slug }: { slug: string }) {
  const current = useSelectedLayoutSegment() ?? undefined;
  return (
    <nav
      aria-label="Course"
      className="mt-4 mb-6 flex overflow-x-auto shadow-[inset_0_-1px_var(--color-line)] max-sm:justify-between sm:gap-7"
    >
      {TABS.map(([label, tab]) => (
        <Link
          key={label}
          href={coursePath(slug, tab)}
          aria-current={tab === current ? "page" : undefined}
          className="border-transparent border-b-2 py-2.5 font-medium text-muted -outline-offset-2 hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
