import { DraftingCompass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { documentPath } from "@/course/paths.ts";
import { useCourse, useSlug } from "@/course/use-course.ts";
import { list } from "@/format/words.ts";
import { isAtWork } from "@/start/next-move.ts";
import { type OpenPlan, usePlanDialog } from "@/start/plan-dialog.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { CardDialog } from "./card-dialog.tsx";
import { type Blueprint, FIELDS, FORMS, shown } from "./card-fields.ts";

export function DrawButton({ openPlan, children }: { openPlan: OpenPlan; children: ReactNode }) {
  const course = useCourse();
  const request = { choices: { only: ["blueprint"] } };
  return (
    <EditorButton
      disabledBecause={isAtWork(course) && "The course is being written."}
      onClick={() => openPlan({ title: "Draw the blueprint", confirmLabel: "Draw it", request })}
    >
      {children}
    </EditorButton>
  );
}

export function NoBlueprint() {
  const [dialog, openPlan] = usePlanDialog(useSlug());
  return (
    <>
      <EmptyState
        icon={DraftingCompass}
        title="No blueprint yet"
        action={<DrawButton openPlan={openPlan}>Draw it now</DrawButton>}
      >
        The model draws it just before it writes the lessons. Draw it now to read it, and change it, before
        you pay for them.
      </EmptyState>
      {dialog}
    </>
  );
}

export function BlueprintView({ blueprint }: { blueprint: Blueprint }) {
  const [dialog, openPlan] = usePlanDialog(useSlug());
  const { example, conventions, leftOut, lessons, strays } = blueprint;
  return (
    <div className="space-y-6">
      <dl className="space-y-3">
        <Fact name="Running example" value={example} />
        <Fact name="Conventions" value={conventions} />
        <Fact name="Left out" value={leftOut} />
      </dl>
      {lessons.map((lesson) => (
        <LessonCard key={lesson.documentId} lesson={lesson} />
      ))}
      {strays.length > 0 && (
        <p className="border-t pt-5 text-muted">
          The file also has cards for lessons that are no longer in the curriculum: {list(strays)}.
        </p>
      )}
      {lessons.some(({ card }) => !card) && (
        <DrawButton openPlan={openPlan}>Draw the missing cards</DrawButton>
      )}
      {dialog}
    </div>
  );
}

function LessonCard({ lesson }: { lesson: Blueprint["lessons"][number] }) {
  const slug = useSlug();
  const [editing, setEditing] = useState(false);
  const { id, title, documentId, card } = lesson;
  return (
    <section aria-label={`Lesson ${id}`} className="space-y-3 border-t pt-5">
      <div className="flex flex-wrap items-center gap-2">
        <h3 dir="auto" className="min-w-0 font-semibold font-serif text-lg">
          <Link href={documentPath(slug, documentId)} className="hover:underline">
            {id} {title}
          </Link>
        </h3>
        <Badge>{card ? FORMS[card.form] : "No card yet"}</Badge>
        {card?.edited && <Badge tone="accent">Edited</Badge>}
        {card && (
          <EditorButton size="small" className="ml-auto" onClick={() => setEditing(true)}>
            Edit card
          </EditorButton>
        )}
      </div>
      {card?.seam && (
        <p className="text-[13px] text-warn">
          The example does not start as the lesson before leaves it. This lesson's writer is told to bridge
          the gap.
        </p>
      )}
      {card && (
        <dl className="space-y-2">
          {FIELDS.map(([field, name]) => (
            <Fact key={field} name={name} value={shown(card, field)} />
          ))}
          <Fact name="Draws on" value={[...card.sources, ...card.figures]} />
        </dl>
      )}
      {card && editing && <CardDialog lesson={lesson} card={card} onClose={() => setEditing(false)} />}
    </section>
  );
}

function Fact({ name, value }: { name: string; value: string | string[] }) {
  if (value.length === 0) return null;
  return (
    <div className="grid gap-x-4 sm:grid-cols-[9rem_1fr]">
      <dt className="text-[13px] text-muted">{name}</dt>
      <dd dir="auto" className="wrap-anywhere min-w-0 whitespace-pre-wrap">
        {typeof value === "string" || value.length === 1 ? (
          value
        ) : (
          <ul className="list-disc space-y-0.5 ps-4">
            {[...new Set(value)].map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        )}
      </dd>
    </div>
  );
}
