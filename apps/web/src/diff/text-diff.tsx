import { Minus, Plus, UnfoldVertical } from "lucide-react";
import { memo, useState } from "react";
import { count } from "@/format/words.ts";
import { classes } from "@/ui/classes.ts";
import { WordDiff } from "@/ui/word-diff.tsx";
import { type Block, diffBlocks } from "./diff-blocks.ts";

const CONTEXT_LINES = 2;
const TEXT = "min-w-0 whitespace-pre-wrap";

interface TextDiffProps {
  before: string;
  after: string;
  /** What to call the two texts. */
  beforeName: string;
  afterName: string;
}

/** Two texts side by side, or one above the other where there is no room, with what they share folded away. */
export const TextDiff = memo(function TextDiff({ before, after, beforeName, afterName }: TextDiffProps) {
  const blocks = diffBlocks(before, after);
  if (blocks.every((block) => block.before === block.after))
    return <p className="rounded-lg border px-4 py-8 text-center text-muted">The text is the same.</p>;
  return (
    <div className="@container overflow-hidden rounded-lg border bg-surface text-[13px] leading-relaxed">
      <p className="flex @xl:grid grid-cols-2 border-b bg-paper font-medium text-xs *:flex *:items-center *:gap-1.5 *:px-3 *:py-2">
        <span className="text-warn">
          <Minus className="size-3.5 shrink-0" /> {beforeName}
        </span>
        <span className="text-good">
          <Plus className="size-3.5 shrink-0" /> {afterName}
        </span>
      </p>
      {Array.from(blocks.entries(), ([key, block]) =>
        block.before === block.after ? (
          <Shared key={key} text={block.after} first={key === 0} last={key === blocks.length - 1} />
        ) : (
          <ChangedBlock key={key} {...{ block, beforeName, afterName }} />
        ),
      )}
    </div>
  );
});

/** Side by side if its container is wide. */
export function ChangedBlock({
  block,
  beforeName,
  afterName,
}: { block: Block } & Omit<TextDiffProps, keyof Block>) {
  return (
    <div className="grid @xl:grid-cols-2">
      <Side side="before" name={beforeName} block={block} />
      <Side side="after" name={afterName} block={block} />
    </div>
  );
}

function Side({ side, name, block }: { side: "before" | "after"; name: string; block: Block }) {
  const [before, after] = [withoutBlankEdges(block.before), withoutBlankEdges(block.after)];
  const [text, other] = side === "before" ? [before, after] : [after, before];
  if (text === "" && (other !== "" || block[side] === "")) return <div className="@max-xl:hidden" />;
  const Sign = side === "before" ? Minus : Plus;
  return (
    <div className={classes("flex gap-1.5 px-3 py-1", side === "before" ? "bg-warn-soft" : "bg-good-soft")}>
      <Sign className="mt-1 size-3.5 shrink-0 text-muted" />
      <p dir="auto" className={TEXT}>
        <span className="sr-only select-none">{name}: </span>
        {text && other ? <WordDiff {...{ before, after, side }} /> : text}
      </p>
    </div>
  );
}

function Shared({ text, first, last }: { text: string; first: boolean; last: boolean }) {
  const [unfolded, setUnfolded] = useState(false);
  const lines = text.slice(0, -1).split("\n");
  const [from, to] = [first ? 0 : CONTEXT_LINES, lines.length - (last ? 0 : CONTEXT_LINES)];
  if (unfolded || to - from < 3) return <SharedLines lines={lines} />;
  return (
    <>
      <SharedLines lines={lines.slice(0, from)} />
      <button
        type="button"
        onClick={() => setUnfolded(true)}
        className="flex w-full items-center gap-1.5 bg-sunken/60 px-3 py-1.5 text-muted text-xs -outline-offset-2 hover:text-ink"
      >
        <UnfoldVertical className="size-3.5" />
        Show {count(to - from, "unchanged line")}
      </button>
      <SharedLines lines={lines.slice(to)} />
    </>
  );
}

function SharedLines({ lines }: { lines: string[] }) {
  const text = withoutBlankEdges(lines.join("\n"));
  const look = classes(TEXT, "py-1 pr-3 pl-8 text-muted empty:py-0.5");
  return (
    <div className="grid @xl:grid-cols-2">
      <p dir="auto" className={look}>
        {text}
      </p>
      <p dir="auto" aria-hidden className={classes(look, "@max-xl:hidden")}>
        {text}
      </p>
    </div>
  );
}

function withoutBlankEdges(text: string): string {
  return text.replace(/^\n+/, "").trimEnd();
}
