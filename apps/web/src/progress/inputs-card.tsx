import { ChevronRight, DraftingCompass, FileText, ListTree } from "lucide-react";
import type { Course } from "@/api/types.ts";
import { documentPath } from "@/course/paths.ts";
import { count } from "@/format/words.ts";
import { Link } from "@/ui/link.tsx";

export function InputsCard({ course }: { course: Course }) {
  const inputs = [
    { ...course.brief, name: "Brief", icon: FileText, holds: "Audience, voice and aims" },
    {
      ...course.curriculum,
      name: "Curriculum",
      icon: ListTree,
      holds: `${count(course.modules, "module")}, ${count(course.lessons.length, "lesson")}`,
    },
    {
      ...course.blueprint,
      name: "Blueprint",
      icon: DraftingCompass,
      holds:
        course.blueprint.cards > 0
          ? `The terms, the example and ${count(course.blueprint.cards, "card")}`
          : "No cards yet",
    },
  ];
  return (
    <ul aria-label="Written from" className="card p-1.5">
      {inputs.map(({ documentId, name, icon: Icon, holds, exists, trouble }) => (
        <li key={name}>
          <Link
            href={documentPath(course.slug, documentId)}
            className="flex items-center gap-3 rounded-lg px-2.5 py-2 -outline-offset-2 hover:bg-sunken"
          >
            <Icon className="size-4 text-muted" />
            <span className="flex-1 font-medium">
              {name}{" "}
              <span className="block font-normal text-muted text-xs">
                {trouble ? "Needs mending" : exists ? holds : "Not written yet"}
              </span>
            </span>
            <ChevronRight className="size-4 text-line-strong" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
