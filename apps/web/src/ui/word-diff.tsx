import { type Change, diffWordsWithSpace } from "diff";

/** Past this the two texts have little in common, and finding it would freeze the page. */
const MOST_EDITS = 1500;

interface WordDiffProps {
  before: string;
  after: string;
  /** Show only the old text with its removals, or only the new with its additions. */
  side: "before" | "after";
}

export function WordDiff({ before, after, side }: WordDiffProps) {
  const parts: Omit<Change, "count">[] = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return (
    <span dir="auto" className="whitespace-pre-wrap">
      {Array.from(parts.entries(), ([key, { value, added, removed }]) => {
        if (!added && !removed) return value;
        if (side === (added ? "before" : "after")) return null;
        return added ? (
          <ins key={key} className="rounded-xs bg-good/10 text-good no-underline">
            {value}
          </ins>
        ) : (
          <del key={key} className="rounded-xs bg-fold/20 text-warn decoration-warn/60">
            {value}
          </del>
        );
      })}
    </span>
  );
}
