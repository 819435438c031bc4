import Link from "next/link";
import type { Piece } from "@/api/types.ts";
import { coursePath, documentPath } from "@/course/paths.ts";
import { Badge, SimulatedBadge } from "@/ui/badge.tsx";
import { classes } from "@/ui/classes.ts";
import { Countdown } from "@/ui/time.tsx";
import { TONES } from "@/ui/tone.ts";
import { PIECE_STATES } from "./piece-states.ts";

/** One line high on a wide screen, whatever its state, so that the rows below it stay where they are. */
export function PieceRow({ slug, piece }: { slug: string; piece: Piece }) {
  const { kind, id, state, verdict, detail, retry } = piece;
  const { label, icon: Icon, tone } = PIECE_STATES[state];
  const quiet = state === "done" || state === "to-write";
  const reason = state === "writing" || state === "draft" ? undefined : detail;
  const explained = reason && (state === "failed" || state === "retrying");
  return (
    <li>
      <Link
        href={state === "unresolved" ? coursePath(slug, "files") : documentPath(slug, piece.documentId)}
        prefetch={false}
        title={reason}
        className="flex min-h-8.5 items-center gap-x-2.5 rounded-lg px-3 py-1 -outline-offset-2 hover:bg-sunken max-sm:flex-wrap"
      >
        <Icon
          className={classes(
            "size-4 shrink-0",
            state === "to-write" ? "text-line-strong" : TONES[tone].text,
            state === "writing" && "motion-safe:animate-spin",
          )}
        />
        <span className="min-w-7 shrink-0 text-[13px] text-muted tabular-nums">
          {kind === "lesson" && id}
        </span>{" "}
        <span
          dir="auto"
          className={classes("min-w-0 flex-1 sm:truncate", explained && "sm:max-w-[40%] sm:flex-none")}
        >
          {kind === "quiz" ? "Quiz" : piece.title}
        </span>
        {explained && (
          <span className="min-w-0 text-muted text-xs max-sm:order-last max-sm:basis-full max-sm:pl-6.5 sm:flex-1 sm:truncate sm:text-right">
            {" "}
            {reason}
          </span>
        )}{" "}
        {verdict === "stale" && <Badge tone="warn">Stale</Badge>}
        {verdict === "missing" && <Badge tone="warn">Missing</Badge>}
        {verdict === "damaged" && <Badge tone="danger">Damaged</Badge>}
        {verdict === "edited" && (
          <Badge title="A person changed it, so it is only written again if you choose it.">Edited</Badge>
        )}
        {piece.flagged && (
          <Badge tone="warn" title="The best of its tries, and still short of the quality check.">
            Flagged
          </Badge>
        )}
        {piece.simulated && <SimulatedBadge />}{" "}
        <span className={quiet ? "sr-only" : classes("shrink-0 font-medium text-xs", TONES[tone].text)}>
          {retry ? (
            <>
              Attempt {retry.attempt} of {retry.of} <Countdown to={retry.at} />
            </>
          ) : (
            label
          )}
          {state === "unresolved" && ": choose its file"}
        </span>
      </Link>
    </li>
  );
}
