import type { ReactNode } from "react";
import type { Course } from "@/api/types.ts";
import { PieceRow } from "./piece-row.tsx";

export function ModuleList({ course: { slug, moduleList, lessons, assessments } }: { course: Course }) {
  const project = assessments.find(({ kind }) => kind === "project");
  if (lessons.length === 0) return null;
  return (
    <div className="card divide-y">
      {moduleList.map(({ id, title }, index) => {
        const own = lessons.filter(({ moduleIndex }) => moduleIndex === index);
        const quizzes = assessments.filter((piece) => piece.kind === "quiz" && piece.id === id);
        return (
          <Group key={id} title={title} note={`${own.filter(({ done }) => done).length} of ${own.length}`}>
            {[...own, ...quizzes].map((piece) => (
              <PieceRow key={piece.documentId} slug={slug} piece={piece} />
            ))}
          </Group>
        );
      })}
      {project && (
        <Group title="To finish">
          <PieceRow slug={slug} piece={project} />
        </Group>
      )}
    </div>
  );
}

function Group({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section className="p-2">
      <header className="flex items-baseline justify-between gap-4 px-3 pt-2 pb-1.5">
        <h3 dir="auto" className="min-w-0 font-semibold font-serif text-base">
          {title}
        </h3>
        <p className="shrink-0 text-muted text-xs tabular-nums">{note}</p>
      </header>
      <ul>{children}</ul>
    </section>
  );
}
