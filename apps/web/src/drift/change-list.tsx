import type { Quote, QuoteItem } from "@/api/types.ts";
import { TextDiff } from "@/diff/text-diff.tsx";
import { WordDiff } from "@/ui/word-diff.tsx";
import { type Change, groupChanges } from "./group-changes.ts";

export function ChangeList({ quote }: { quote: Quote }) {
  const changes = groupChanges(quote);
  return (
    <section aria-label="What changed">
      <h3 className="mb-2 font-semibold">What changed</h3>
      <div className="divide-y rounded-xl border bg-paper">
        {changes.map((change) => (
          <div key={change.key} className="space-y-2 px-4 py-2.5">
            <div className="flex flex-wrap items-baseline justify-between gap-x-4">
              <h4 className="wrap-anywhere font-semibold">{change.title}</h4>
              <p className="text-[13px] text-muted">{change.effect}</p>
            </div>
            <Details change={change} />
          </div>
        ))}
        {quote.outlineDrift && <p className="px-4 py-2.5 text-muted">{quote.outlineDrift}</p>}
      </div>
    </section>
  );
}

function Details({ change: { kind, text, items } }: { change: Change }) {
  if (text && kind === "sources") {
    if (text.before === text.after) return null;
    return (
      <div className="max-h-72 overflow-y-auto pb-1.5">
        <TextDiff {...text} beforeName="What the lesson was given" afterName="Now" />
      </div>
    );
  }
  if (text) {
    return (
      <div className="grid gap-2 pb-1.5 sm:grid-cols-2">
        {(["before", "after"] as const).map((side) => (
          <figure key={side} className="max-h-44 overflow-y-auto rounded-lg border bg-surface px-3 py-2">
            <figcaption className="mb-0.5 text-muted text-xs capitalize">{side}</figcaption>
            {text[side] ? (
              <WordDiff {...text} side={side} />
            ) : (
              <span className="text-muted italic">Not set</span>
            )}
          </figure>
        ))}
      </div>
    );
  }
  if (kind === "model" || kind === "moved") return null;
  return (
    <ul className="max-h-44 space-y-1 overflow-y-auto">
      {items.map((item) => (
        <li key={item.key}>
          {kind === "entries" ? <EntryDiff item={item} /> : item.caption}{" "}
          {kind === "quizzes" && <span className="text-muted">{item.reasons[0]}</span>}
        </li>
      ))}
    </ul>
  );
}

function EntryDiff({ item: { id, title, changes } }: { item: QuoteItem }) {
  const { before = "", after = title } = changes.find(({ input }) => input === "entry") ?? {};
  const kept = new Set(before.split("\n").filter((line) => after.split("\n").includes(line)));
  // The first line is the title. Of the details below it, only those that differ are worth the room.
  const differing = (text: string) =>
    text
      .split("\n")
      .filter((line, index) => index === 0 || !kept.has(line))
      .join("\n");
  const text = { before: differing(before), after: differing(after) };
  return (
    <span className="flex gap-2.5">
      <span className="min-w-7 shrink-0 text-muted tabular-nums">{id}</span>
      <span className="flex min-w-0 flex-wrap gap-x-2">
        <WordDiff {...text} side="before" />
        <span className="text-muted">→</span>
        <WordDiff {...text} side="after" />
      </span>
    </span>
  );
}
