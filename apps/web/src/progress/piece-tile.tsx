import { memo } from "react";
import type { Piece } from "@/api/types.ts";
import { coursePath, documentPath } from "@/course/paths.ts";
import { FeedbackMarks } from "@/feedback/standing.tsx";
import type { DocumentFeedback } from "@/feedback/use-feedback.ts";
import { Badge, SimulatedBadge } from "@/ui/badge.tsx";
import { classes, TONES } from "@/ui/classes.ts";
import { Link } from "@/ui/link.tsx";
import { Countdown } from "@/ui/time.tsx";
import { PIECE_STATES } from "./piece-states.ts";
import { readableLines } from "./readable-lines.ts";

const TAIL_CHARACTERS = 200;

const FRAMES: Record<Piece["state"], string> = {
  done: "bg-surface",
  "to-write": "border-line-strong border-dashed",
  writing: "border-accent/45 bg-surface",
  draft: "bg-surface",
  retrying: "border-warn/30 bg-warn-soft",
  unresolved: "border-warn/30 bg-warn-soft",
  failed: "border-danger/30 bg-danger-soft",
};

interface PieceTileProps {
  slug: string;
  piece: Piece;
  draft: string | undefined;
  feedback: DocumentFeedback | undefined;
}

/** One size whatever its state, so that the tiles around it stay where they are. */
export const PieceTile = memo(function PieceTile({ slug, piece, draft, feedback }: PieceTileProps) {
  const { badge, state, verdict, detail, retry } = piece;
  const { label, icon: Icon, tone } = PIECE_STATES[state];
  const quiet = state === "done" || state === "to-write";
  const reason = state === "writing" || state === "draft" ? undefined : detail;
  const trouble = state === "failed" || state === "retrying" ? reason : undefined;
  const tail = !trouble && draft && readableLines(draft.slice(-TAIL_CHARACTERS)).map(({ words }) => words);
  return (
    <li className="h-20 [contain-intrinsic-height:5rem] [content-visibility:auto]">
      <Link
        href={state === "unresolved" ? coursePath(slug, "files") : documentPath(slug, piece.documentId)}
        title={reason}
        className={classes(
          "flex h-full flex-col gap-0.5 rounded-lg border px-3 py-2 -outline-offset-2 transition-colors hover:border-ink/50",
          FRAMES[state],
        )}
      >
        <span className="flex h-5.5 shrink-0 items-center gap-1.5 text-xs">
          <span className="mr-auto text-muted tabular-nums">{badge}</span>{" "}
          {feedback && <FeedbackMarks feedback={feedback} />}
          {piece.suggestions > 0 && (
            <Badge tone="accent" title="Suggested changes are waiting for you to accept or refuse them.">
              Suggested
            </Badge>
          )}
          {verdict === "stale" && piece.suggestions === 0 && <Badge tone="warn">Stale</Badge>}
          {verdict === "missing" && <Badge tone="warn">Missing</Badge>}
          {verdict === "damaged" && <Badge tone="danger">Damaged</Badge>}
          {verdict === "edited" && piece.suggestions === 0 && (
            <Badge title="A person changed it, so it is only written again if you choose it.">Edited</Badge>
          )}
          {piece.flagged && (
            <Badge tone="warn" title="The best of its tries, and still short of the quality check.">
              Flagged
            </Badge>
          )}
          {piece.simulated && <SimulatedBadge />}{" "}
          <span className={quiet ? "sr-only" : classes("truncate font-medium", TONES[tone].text)}>
            {retry ? (
              <>
                Attempt {retry.attempt} of {retry.of} <Countdown to={retry.at} />
              </>
            ) : piece.thinking ? (
              "Thinking"
            ) : piece.inReview && (state === "writing" || state === "draft") ? (
              "In review"
            ) : (
              label
            )}
            {state === "unresolved" && ": choose its file"}
          </span>
          {state !== "to-write" && (
            <Icon
              className={classes(
                "size-4 shrink-0",
                TONES[tone].text,
                state === "writing" && "motion-safe:animate-spin",
              )}
            />
          )}
        </span>{" "}
        <span
          dir="auto"
          className={classes(
            "leading-[1.15rem]",
            trouble || tail ? "truncate" : "line-clamp-2",
            state === "to-write" ? "text-muted" : "font-medium",
          )}
        >
          {piece.title}
        </span>{" "}
        {trouble && <span className="truncate text-muted text-xs">{trouble}</span>}
        {tail && (
          <span
            aria-hidden="true"
            dir="auto"
            className="flex justify-end overflow-hidden whitespace-nowrap font-serif text-[13px] text-muted [mask-image:linear-gradient(to_right,transparent,black_2rem)]"
          >
            {tail.join(" ")}
          </span>
        )}
      </Link>
    </li>
  );
});
