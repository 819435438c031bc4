import Link from "next/link";
import type { Course } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { Badge } from "@/ui/badge.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { SideCard } from "@/ui/side-card.tsx";

export function WarningsCard({ course }: { course: Course }) {
  const shownElsewhere = [course.brief.trouble, course.curriculum.trouble];
  const warnings = [...new Set(course.warnings)].filter((warning) => !shownElsewhere.includes(warning));
  if (warnings.length === 0) return null;
  return (
    <SideCard title="Warnings" badge={<Badge tone="warn">{warnings.length}</Badge>}>
      <ul className="max-h-96 space-y-2 overflow-y-auto text-[13px]">
        {warnings.map((warning) => (
          <li key={warning} className="border-fold border-l-2 pl-2.5">
            <Sentence>{warning}</Sentence>
          </li>
        ))}
      </ul>
      <Link href={coursePath(course.slug, "files")} className="link inline-block">
        Review the files
      </Link>
    </SideCard>
  );
}
