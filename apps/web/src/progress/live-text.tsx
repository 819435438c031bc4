import { use, useState } from "react";
import type { Course } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { DraftsContext } from "@/live/use-live-course.ts";
import { classes } from "@/ui/classes.ts";
import { readableLines } from "./readable-lines.ts";

/** One draft as it grows. It stays with a lesson until that is finished, and then turns to the next. */
export function LiveText({ course }: { course: Course }) {
  const drafts = use(DraftsContext);
  const [followed, setFollowed] = useState<string>();
  const begun = [...course.lessons, ...course.assessments].filter(({ documentId }) => drafts.get(documentId));
  const piece = begun.find(({ documentId }) => documentId === followed) ?? begun[0];
  if (piece && piece.documentId !== followed) setFollowed(piece.documentId);

  const running = course.status === "running";
  if (!piece && !running) return null;
  const text = (piece && drafts.get(piece.documentId)) ?? "";
  const title = running ? "As it is written" : "Where it stopped";
  return (
    <section aria-label={title} className="card flex h-100 flex-col overflow-hidden">
      <header className="space-y-2 border-b px-4 pt-3.5 pb-2">
        <div className="flex items-baseline justify-between">
          <h2 className="font-semibold">{title}</h2>
          <p className="text-muted text-xs tabular-nums">
            {piece && `${count(text.split(/\s+/).length, "word")} saved`}
          </p>
        </div>
        <div className="-mx-1 flex h-8 items-center gap-1 overflow-x-auto px-1 [scrollbar-width:none]">
          {begun.map((each) => (
            <button
              key={each.documentId}
              type="button"
              title={each.title}
              aria-pressed={each === piece}
              onClick={() => setFollowed(each.documentId)}
              className="h-6 shrink-0 rounded-full px-2 font-medium text-muted text-xs tabular-nums hover:bg-sunken aria-pressed:bg-accent-soft aria-pressed:text-accent"
            >
              {each.badge}
            </button>
          ))}
        </div>
      </header>
      {piece ? (
        // Reversed, so that the browser itself keeps the end in view until a person scrolls away from it.
        <article
          key={piece.documentId}
          aria-label={`Draft of ${piece.title}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
          tabIndex={0}
          className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto px-4 py-3 -outline-offset-2"
        >
          <div dir="auto" className="mb-auto space-y-2 font-serif text-[15px] leading-snug">
            {readableLines(text).map(({ at, words, heading }) => (
              <p
                key={at}
                className={classes(
                  heading && "pt-1 font-semibold",
                  piece.state === "writing" &&
                    "last:after:ml-0.5 last:after:border-accent last:after:border-r-2 motion-safe:last:after:animate-pulse",
                )}
              >
                {words}
              </p>
            ))}
          </div>
        </article>
      ) : (
        <p className="m-auto px-8 text-center text-muted">
          {course.lessons.some(({ inReview }) => inReview)
            ? "The review panel is questioning the author."
            : course.thinking
              ? "The model is thinking. Its reasoning is not kept."
              : "The next lesson’s first words are on their way."}
        </p>
      )}
    </section>
  );
}
