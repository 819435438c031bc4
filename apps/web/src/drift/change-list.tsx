import type { Quote } from "@/api/types.ts";
import { TextDiff } from "@/diff/text-diff.tsx";
import { WordDiff } from "@/ui/word-diff.tsx";

export function ChangeList({ quote }: { quote: Quote }) {
  return (
    <section aria-label="What changed">
      <h3 className="mb-2 font-semibold">What changed</h3>
      <div className="divide-y rounded-xl border bg-paper">
        {Array.from(quote.changeGroups.entries(), ([index, { title, effect, details }]) => (
          <div key={index} className="space-y-2 px-4 py-2.5">
            <div className="flex flex-wrap items-baseline justify-between gap-x-4">
              <h4 className="wrap-anywhere font-semibold">{title}</h4>
              <p className="text-[13px] text-muted">{effect}</p>
            </div>
            {details && <Details details={details} />}
          </div>
        ))}
        {quote.outlineDrift && <p className="px-4 py-2.5 text-muted">{quote.outlineDrift}</p>}
      </div>
    </section>
  );
}

function Details({ details }: { details: NonNullable<Quote["changeGroups"][number]["details"]> }) {
  switch (details.shape) {
    case "passage":
      return (
        <div className="max-h-72 overflow-y-auto pb-1.5">
          <TextDiff
            before={details.before}
            after={details.after}
            beforeName="What the lesson was given"
            afterName="Now"
          />
        </div>
      );
    case "words":
      return (
        <div className="grid gap-2 pb-1.5 sm:grid-cols-2">
          {(["before", "after"] as const).map((side) => (
            <figure key={side} className="max-h-44 overflow-y-auto rounded-lg border bg-surface px-3 py-2">
              <figcaption className="mb-0.5 text-muted text-xs capitalize">{side}</figcaption>
              {details[side] ? (
                <WordDiff before={details.before} after={details.after} side={side} />
              ) : (
                <span className="text-muted italic">Not set</span>
              )}
            </figure>
          ))}
        </div>
      );
    case "entries":
      return (
        <ul className="max-h-44 space-y-1 overflow-y-auto">
          {details.rows.map(({ id, ...text }) => (
            <li key={id} className="flex gap-2.5">
              <span className="min-w-7 shrink-0 text-muted tabular-nums">{id}</span>
              <span className="flex min-w-0 flex-wrap gap-x-2">
                <WordDiff {...text} side="before" />
                <span className="text-muted">→</span>
                <WordDiff {...text} side="after" />
              </span>
            </li>
          ))}
        </ul>
      );
    case "list":
      return (
        <ul className="max-h-44 space-y-1 overflow-y-auto">
          {details.rows.map(({ key, caption, reason }) => (
            <li key={key}>
              {caption} {reason && <span className="text-muted">{reason}</span>}
            </li>
          ))}
        </ul>
      );
  }
}
