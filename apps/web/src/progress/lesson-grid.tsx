import { type ReactNode, use } from "react";
import type { Course, Piece } from "@/api/types.ts";
import { isOfModule } from "@/course/stages.ts";
import { useFeedback } from "@/feedback/use-feedback.ts";
import { DraftsContext } from "@/live/use-live-course.ts";
import { PieceTile } from "./piece-tile.tsx";

export function LessonGrid({ course: { slug, moduleList, lessons, assessments } }: { course: Course }) {
  const drafts = use(DraftsContext);
  const feedback = new Map(useFeedback({ onceBegun: true }).data?.map((each) => [each.documentId, each]));
  const closing = assessments.filter(({ per }) => per === "course");
  const tile = (piece: Piece) => (
    <PieceTile
      key={piece.documentId}
      slug={slug}
      piece={piece}
      draft={drafts.get(piece.documentId)}
      feedback={feedback.get(piece.documentId)}
    />
  );
  if (lessons.length === 0) return null;
  return (
    <div className="space-y-4">
      {moduleList.map(({ id, title }, index) => {
        const own = lessons.filter(({ moduleIndex }) => moduleIndex === index);
        const others = assessments.filter((piece) => isOfModule(piece, id, own));
        return (
          <Group key={id} title={title} note={`${own.filter(({ done }) => done).length} of ${own.length}`}>
            {[...own, ...others].map(tile)}
          </Group>
        );
      })}
      {closing.length > 0 && <Group title="To finish">{closing.map(tile)}</Group>}
    </div>
  );
}

function Group({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section>
      <header className="flex items-baseline justify-between gap-4 px-0.5 pb-2">
        <h3 dir="auto" className="min-w-0 font-semibold font-serif text-base">
          {title}
        </h3>
        <p className="shrink-0 text-muted text-xs tabular-nums">{note}</p>
      </header>
      <ul className="grid grid-cols-1 gap-2 min-[30rem]:grid-cols-2 md:grid-cols-3">{children}</ul>
    </section>
  );
}
