import { documentPath } from "@/course/paths.ts";
import { useCourse } from "@/course/use-course.ts";
import { Link } from "@/ui/link.tsx";
import type { Outline } from "./outline-draft.ts";

export function OutlineView({ outline }: { outline: Outline }) {
  const { slug, lessons } = useCourse();
  const documents = new Map(lessons.map(({ id, documentId }) => [id, documentId]));
  return (
    <div className="space-y-7 text-base">
      {Array.from(outline.entries(), ([index, module]) => (
        <section key={index}>
          <p className="text-muted text-xs">Module {index + 1}</p>
          <h3 dir="auto" className="font-semibold font-serif text-xl">
            {module.title}
          </h3>
          {module.lessons.length === 0 && (
            <p className="mt-2 text-muted text-sm">No lessons are named yet.</p>
          )}
          <ol className="mt-2 space-y-1.5">
            {module.lessons.map(({ id, title }) => {
              const documentId = documents.get(id);
              return (
                <li key={id} className="flex items-baseline gap-3">
                  <span className="min-w-8 text-muted text-sm tabular-nums">{id}</span>
                  {documentId ? (
                    <Link
                      href={documentPath(slug, documentId)}
                      dir="auto"
                      className="min-w-0 rounded-xs hover:underline"
                    >
                      {title}
                    </Link>
                  ) : (
                    title
                  )}
                </li>
              );
            })}
          </ol>
        </section>
      ))}
    </div>
  );
}
