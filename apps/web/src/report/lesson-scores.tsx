import type { Outputs } from "@dogear/api";
import { ChevronRight } from "lucide-react";
import { documentPath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import type { Tone } from "@/ui/classes.ts";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Meter } from "@/ui/meter.tsx";

export function LessonScores({ report: { lessons, facts } }: { report: Outputs["course"]["validate"] }) {
  const open = new Map(facts.lessons.map(({ documentId, open }) => [documentId, open]));
  const slug = useSlug();
  return (
    <section>
      <h2 className="font-semibold font-serif text-lg">Teaching quality</h2>
      <p className="mb-3 max-w-3xl text-muted">
        Each lesson is scored on its form: a goal, where the student stands, steps, and what makes them stick.
        The score says nothing of whether what is taught is true.
      </p>
      <LongList label="Lesson scores" items={lessons} className="card divide-y">
        {({ id, title, documentId, score, passed, advisory, findings }) => (
          <li key={documentId}>
            <details className="group">
              <summary className="flex list-none items-center gap-3 rounded-xl px-3 py-2.5 -outline-offset-2 sm:px-4">
                <ChevronRight className="size-4 shrink-0 text-muted transition-transform group-open:rotate-90" />
                <span className="min-w-7 text-muted tabular-nums">{id}</span>
                <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
                  <span dir="auto" className="min-w-0 font-medium">
                    {title}
                  </span>
                  {Boolean(open.get(documentId)) && (
                    <Badge tone="warn">{count(open.get(documentId) ?? 0, "open finding")}</Badge>
                  )}
                  {!passed &&
                    (advisory ? <Badge>Advice only</Badge> : <Badge tone="warn">Worth a look</Badge>)}
                </span>
                {findings.length > 0 && (
                  <span className="text-muted text-xs max-md:hidden">
                    {count(findings.length, "suggestion")}
                  </span>
                )}
                <div className="w-28 max-sm:hidden">
                  <Meter
                    value={score}
                    max={100}
                    tone={open.get(documentId) ? "warn" : scoreTone(passed, advisory)}
                  />
                </div>
                <span className="w-7 text-right font-medium tabular-nums">{score}</span>
              </summary>
              <div className="space-y-2 pr-4 pb-4 pl-10 sm:pl-21">
                {findings.length === 0 && <p className="text-muted">There is nothing to add on its form.</p>}
                <ul className="max-w-3xl list-disc space-y-1 pl-4 text-muted empty:hidden">
                  {findings.map((finding) => (
                    <li key={finding}>{finding}</li>
                  ))}
                </ul>
                <Link href={documentPath(slug, documentId)} className="link inline-block">
                  Open lesson {id}
                </Link>
              </div>
            </details>
          </li>
        )}
      </LongList>
    </section>
  );
}

/** A person's lesson is only advised, so its score never calls for attention. */
export function scoreTone(passed: boolean, advisory: boolean): Tone {
  if (passed) return "good";
  return advisory ? "neutral" : "warn";
}
