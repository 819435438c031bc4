import { describeRole, type Role } from "@dogear/course/section-roles";
import type { Coverage } from "@/api/types.ts";
import { coursePath, documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { Badge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { SideCard } from "@/ui/side-card.tsx";

type Given = NonNullable<Coverage["lessons"][number]["given"]>[number];

/** Beside a lesson: the sections of the material that its writer was given. */
export function GivenSections({ given }: { given: Given[] }) {
  const slug = useSlug();
  return (
    <SideCard title="Sources">
      {given.length === 0 && <p className="text-[13px] text-muted">It was given none of the material.</p>}
      <LongList items={given} first={12} label="Sections given" className="space-y-2 text-[13px]">
        {(section) => (
          <li key={section.id} className="wrap-anywhere">
            <SectionLink section={section} />
            <span className="flex flex-wrap items-center gap-x-2 text-muted text-xs">
              {section.path.replace(/^sources\//, "")}
              {section.place && `, ${section.place}`}
              {section.role !== "assigned" && <RoleBadge as={section.role} />}
              {section.since && <Badge tone="warn">{section.since} since</Badge>}
            </span>
          </li>
        )}
      </LongList>
      <Link href={coursePath(slug, "sources")} className="link inline-block text-[13px]">
        Which lesson covers what
      </Link>
    </SideCard>
  );
}

export function SectionLink({ section }: { section: Pick<Given, "id" | "heading" | "documentId"> }) {
  const slug = useSlug();
  const { id, heading, documentId } = section;
  if (documentId === undefined) return <span dir="auto">{heading}</span>;
  return (
    <Link dir="auto" className="link" href={`${documentPath(slug, documentId)}${id.slice(id.indexOf("#"))}`}>
      {heading}
    </Link>
  );
}

/** `lesson` is its number, where the badge stands for a lesson. */
export function RoleBadge({ as, lesson }: { as: Role; lesson?: string }) {
  const { short, meaning, isLacking } = describeRole(as);
  return (
    <Badge tone={isLacking ? "warn" : as === "found" ? "neutral" : "accent"} title={meaning}>
      {[lesson && `Lesson ${lesson}`, as !== "assigned" && short].filter(Boolean).join(", ")}
    </Badge>
  );
}
