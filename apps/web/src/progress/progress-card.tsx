import { PARTLY_WRITTEN } from "@dogear/course/stages";
import { EditorButton } from "@/account/editors-only.tsx";
import type { Course, Piece } from "@/api/types.ts";
import { explainStanding } from "@/course/explain-standing.ts";
import { describeProgress } from "@/course/stages.ts";
import { formatTimeLeft } from "@/format/time.ts";
import { nextMove } from "@/start/next-move.ts";
import type { OpenPlan } from "@/start/plan-dialog.tsx";
import { classes } from "@/ui/classes.ts";
import { Meter } from "@/ui/meter.tsx";
import { PIECE_STATES } from "./piece-states.ts";
import { StageList } from "./stage-list.tsx";
import { StandingStrip } from "./standing-strip.tsx";
import { TrialButton } from "./trial-dialog.tsx";

/** With more lessons than this, a segment for each would be too thin to see. */
const MOST_SEGMENTS = 80;

export function ProgressCard({ course, openPlan }: { course: Course; openPlan: OpenPlan }) {
  const { lessons } = course;
  const move = nextMove(course);
  // A curriculum of one's own needs no approval, so the trial is offered here too, and again after one.
  const mayTry =
    move.kind === "plan" &&
    !course.archived &&
    (course.status === "new" || course.run?.reason?.code === PARTLY_WRITTEN);
  const done = lessons.filter((lesson) => lesson.done).length;
  return (
    <section aria-label="Progress" className="card dog-ear">
      <div className="p-5">
        <div className="mb-3 flex items-baseline justify-between gap-x-6 pr-4 max-sm:flex-col">
          <h2 className="font-semibold font-serif text-2xl tabular-nums">
            {describeProgress(course, done, lessons.length)}{" "}
            {course.secondsLeft !== undefined && (
              <span className="ml-1.5 whitespace-nowrap font-normal font-sans text-muted text-sm">
                {formatTimeLeft(course.secondsLeft)}
              </span>
            )}
          </h2>
          <p className="text-muted tabular-nums">{tally(lessons)}</p>
        </div>
        {lessons.length > 0 && lessons.length <= MOST_SEGMENTS ? (
          <div aria-hidden="true" className="flex h-2.5 gap-px sm:gap-[3px]">
            {lessons.map(({ documentId, id, title, state, verdict }) => (
              <span
                key={documentId}
                title={`${id} ${title}`}
                className={classes(
                  "flex-1 rounded-[3px] transition-colors",
                  state === "done" && verdict === "stale" ? "bg-fold/60" : PIECE_STATES[state].segment,
                )}
              />
            ))}
          </div>
        ) : (
          <div className="flex h-2.5 items-center">
            <Meter value={done} max={lessons.length} tone="good" />
          </div>
        )}
        <StageList course={course} />
      </div>
      <StandingStrip standing={explainStanding(course)}>
        {move.kind === "plan" && move.opening.atLimit && (
          <EditorButton onClick={() => openPlan(move.opening)}>{move.opening.title}</EditorButton>
        )}
        {mayTry && <TrialButton {...{ course, openPlan }} />}
      </StandingStrip>
    </section>
  );
}

function tally(lessons: readonly Piece[]): string {
  const states = new Set(lessons.map(({ state }) => state));
  if (states.size === 1 && (states.has("done") || states.has("to-write"))) return "";
  return Object.entries(PIECE_STATES)
    .map(([state, { counted }]) => ({
      counted,
      amount: lessons.filter((lesson) => lesson.state === state).length,
    }))
    .filter(({ amount }) => amount > 0)
    .map(({ amount, counted }) => `${amount} ${counted}`)
    .join(" · ");
}
