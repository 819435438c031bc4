import type { Outputs } from "@dogear/api";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Fragment, useEffect, useRef } from "react";
import { Prose } from "@/document/prose.tsx";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { SelectField } from "@/ui/fields.tsx";

export type SourcePart = Outputs["material"]["part"];

const MARK = /^<!-- ((?:page|slide|sheet|time) .{1,200}?) -->$/m;

interface SourceTextProps {
  source: SourcePart;
  /** Shows the characters that a model is sent, and not what they stand for. */
  exact: boolean;
  /** The id of the section that a link led to. */
  linked: string | undefined;
}

export function SourceText({ source: { path, passages, isEarlier }, exact, linked }: SourceTextProps) {
  const article = useRef<HTMLElement>(null);
  // The text above the section is drawn a moment later, so the page follows the section until a person takes over.
  useEffect(() => {
    if (!linked || !article.current) return;
    const observer = new ResizeObserver(() => document.getElementById(linked)?.scrollIntoView());
    const ending = new AbortController();
    observer.observe(article.current);
    ending.signal.addEventListener("abort", () => observer.disconnect());
    for (const event of ["wheel", "pointerdown", "keydown"])
      window.addEventListener(event, () => ending.abort(), { signal: ending.signal });
    return () => ending.abort();
  }, [linked]);
  if (passages.length === 0) return null;

  // Plain text has lines that Markdown would join, and stars that it would take for emphasis.
  const isPlain = exact || (!/\.(?:md|markdown)$/i.test(path) && isEarlier) || /\.txt$/i.test(path);
  return (
    <article ref={article} aria-label="The text that was read" className="card px-5 py-6 sm:px-12 sm:py-10">
      {passages.map(({ ids, text }) => (
        <div
          key={ids[0]}
          className={classes(
            !isPlain && "not-first:mt-6",
            linked && ids.includes(linked) && "-ml-4 border-accent border-l-2 pl-3.5",
          )}
        >
          {ids.map((id) => (
            <span key={id} id={id} className="block scroll-mt-24" />
          ))}
          {isPlain ? (
            <pre dir="auto" className="wrap-anywhere whitespace-pre-wrap text-[13px] leading-relaxed">
              {text}
            </pre>
          ) : (
            <Formatted text={text} path={path} />
          )}
        </div>
      ))}
    </article>
  );
}

function Formatted({ text, path }: { text: string; path: string }) {
  // Splitting leaves the marks at the odd places.
  const pieces = text.split(MARK).map((piece, at) => ({ piece, at }));
  return pieces.map(({ piece, at }) => (
    <Fragment key={at}>
      {at % 2 === 1 ? (
        <p className="my-4 flex items-center gap-3 text-muted text-xs after:h-px after:flex-1 after:bg-line">
          {piece.replace(/^time /, "").replace(/^./, (letter) => letter.toUpperCase())}
        </p>
      ) : (
        piece.trim() && <Prose text={piece} path={path} />
      )}
    </Fragment>
  ));
}

interface PartPickerProps {
  source: SourcePart;
  /** Under the text there are only the two buttons. */
  below?: boolean;
  onChange(part: number): void;
}

export function PartPicker({ source: { part, parts }, below, onChange }: PartPickerProps) {
  if (parts.length < 2) return null;
  const numbered = parts.map((opening, index) => ({ number: index + 1, opening }));
  return (
    <div className="flex flex-wrap items-end justify-end gap-2">
      {!below && (
        <SelectField
          label={`Part ${part} of ${parts.length}`}
          className="min-w-0 flex-1 basis-full sm:basis-56"
          value={part}
          onChange={({ target }) => onChange(Number(target.value))}
        >
          {numbered.map(({ number, opening }) => (
            <option key={number} value={number}>
              {number}. {opening}
            </option>
          ))}
        </SelectField>
      )}
      <Button disabledBecause={part === 1 && "This is the first part."} onClick={() => onChange(part - 1)}>
        <ChevronLeft /> Previous
      </Button>
      <Button
        disabledBecause={part === parts.length && "This is the last part."}
        onClick={() => onChange(part + 1)}
      >
        Next <ChevronRight />
      </Button>
    </div>
  );
}
