import { PARTLY_WRITTEN } from "@dogear/course/stages";
import type { Course, CourseSummary, Run } from "@/api/types.ts";
import type { Tone } from "@/ui/classes.ts";
import { STATUSES } from "./status.tsx";

export interface Standing {
  tone: Tone;
  title: string;
  detail: string;
  /** When it goes on by itself. */
  wakeAt?: string | undefined;
  /** It is held up, and a person should know why. */
  held: boolean;
}

type RunFacts = Pick<Run, "stopping" | "holderKind" | "stuck" | "reason" | "wakeAt" | "connection">;
export type Facts = { run?: RunFacts | undefined } & Pick<
  CourseSummary,
  "status" | "awaitsApproval" | "hasWork" | "drift"
> &
  Partial<Pick<Course, "questions" | "brief" | "curriculum" | "lessons" | "thinking">>;

/** `inSettings` if the cause lies in the model's settings, where the reason has said what to check. */
const WAITS: Record<string, { title: string; next?: string; inSettings?: true }> = {
  budget: { title: "It has reached its budget" },
  "past-price": {
    title: "It has cost more than the price that was confirmed",
    next: "What is written is kept, and nothing more is spent until you confirm the price of the rest.",
  },
  "monthly-ceiling": { title: "The team has reached its monthly ceiling" },
  "out-of-credit": { title: "The provider is out of credit", next: "Add credit, then resume." },
  "bad-key": { title: "The provider refused the key", inSettings: true },
  "unknown-model": { title: "The provider does not know the model", inSettings: true },
  connection: { title: "Its model's connection cannot be used" },
  "cooling-down": { title: "The provider has asked it to wait" },
  [PARTLY_WRITTEN]: { title: "It has done the part that was asked for" },
  event: { title: "It is waiting for an event" },
  answer: { title: "It is waiting for you" },
};

/** Why a course is where it is, and what comes next. Every wait has a reason. */
export function explainStanding(course: Facts): Standing {
  const { status, run, awaitsApproval, hasWork, drift } = course;
  const { tone, meaning } = STATUSES[status];
  const calm = (title: string, detail = meaning): Standing => ({ tone, title, detail, held: false });
  const held = (title: string, detail: string): Standing => ({ tone: "warn", title, detail, held: true });

  if (!run && (course.questions?.length || course.brief?.trouble || course.curriculum?.trouble))
    return calm("Almost ready", "It needs something from you first, below.");
  if (!run && hasWork && course.lessons?.some(({ done }) => done))
    return calm(
      "Its lessons so far are kept",
      "Continue writes only what is missing, and shows the price first.",
    );
  if (!run)
    return hasWork ? calm("Ready when you are") : calm("Nothing is left to write", "It came in complete.");
  switch (status) {
    case "running":
      if (run.stopping) return calm("Saving its place", "It stops as soon as every draft is saved.");
      if (course.thinking)
        return calm("The model is thinking", "It reasons before it writes, which can take a few minutes.");
      return calm(run.holderKind === "terminal" ? "Being written from a terminal" : "Being written");
    case "queued":
      return run.stuck ? held("Waiting for a worker", run.stuck) : calm("About to begin");
    case "interrupted":
      return held(
        "It stopped without warning, and its place is kept",
        run.stuck ?? "Another worker takes over in a few seconds.",
      );
    case "waiting":
      return awaitsApproval
        ? held("The curriculum is ready for you", "No lesson is written until you approve it.")
        : explainWait(run);
    case "failed":
      return {
        tone,
        title: "It could not finish, and what was written is kept",
        detail: run.reason?.message ?? meaning,
        held: true,
      };
    case "paused":
      return calm(
        "Its place is kept",
        run.reason?.message ?? "Resuming pays only for what is not yet written.",
      );
    case "completed":
      if (drift)
        return calm("It was finished, and has changed since", "Nothing is written again until you choose.");
      return hasWork
        ? calm("Its last run finished, and there is more to write", "Resume shows what, and the price.")
        : calm("Ready to read");
    default:
      return calm("Nothing is being spent");
  }
}

function explainWait({ reason, stuck, wakeAt, connection }: RunFacts): Standing {
  const wait = WAITS[reason?.code ?? ""];
  const afterChange = connection ? "Then resume." : "Then restart Dogear, and resume.";
  return {
    tone: "warn",
    title: wait?.title ?? "It cannot go on yet",
    detail: [reason?.message, wait?.inSettings ? afterChange : wait?.next, stuck].filter(Boolean).join(" "),
    wakeAt: wakeAt ?? undefined,
    held: true,
  };
}
