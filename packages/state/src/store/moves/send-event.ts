import { badInput, DogearError, type ErrorKind, listBriefly } from "@dogear/errors";
import { z } from "zod";
import { audit } from "../log/audit.ts";
import { addEvent } from "../log/events.ts";
import { lineageOf } from "../log/lineage.ts";
import type { Log } from "../log/log.ts";
import { isFinal } from "../runs/legal-moves.ts";
import { awaitedEvents, readSent } from "../runs/outside-events.ts";
import type { RunView } from "../runs/read-runs.ts";
import { digest } from "../values/digest.ts";
import { type Shape, schemaOf } from "../values/shape.ts";
import { enqueueRun } from "./enqueue.ts";
import { wakeRun } from "./move-run.ts";
import { refuseIfArchived } from "./retire-workspace.ts";

export interface Sending {
  name: string;
  /** As JSON gives it back. */
  data: unknown;
  idempotencyKey?: string | undefined;
}

export interface Receipt {
  /** `delivered` to a wait, `kept` until one takes it, or a `repeat` of one that was sent with the same key. */
  result: "delivered" | "kept" | "repeat";
  /** False if nothing is known yet of the shape that its data should have. */
  checked: boolean;
}

/** `declared` is every event that the workflow says it takes. A waiting run is queued; a paused one stays paused. */
export async function sendEvent(
  log: Log,
  run: RunView,
  { name, data, idempotencyKey }: Sending,
  declared: Record<string, Shape> | undefined,
): Promise<Receipt> {
  const once = idempotencyKey === undefined ? undefined : digest(idempotencyKey);
  const [earlier] = once ? await readSent(log.tx, run, { once }) : [];
  if (earlier && digest([earlier.name, earlier.data]) !== digest([name, data])) throw keyReused();
  const waits = (await awaitedEvents(log.tx, run)).filter((wait) => wait.name === name);
  const own = declared && Object.hasOwn(declared, name) ? declared[name] : undefined;
  const shapes = waits.length > 0 ? waits.map(({ shape }) => shape) : [own];
  const checked = shapes.every((shape) => shape !== undefined);
  if (earlier) return { result: "repeat", checked };

  await refuseIfArchived(log);
  await refuseIfOver(log, run);
  if (declared && !own && waits.length === 0) throw unknownEvent(run, name, Object.keys(declared));
  const errors = shapes.map((shape) => shape && schemaOf(shape).safeParse(data).error);
  if (errors[0] && errors.every(Boolean)) {
    const message = `The data does not fit the event "${name}", so it was not sent:\n${z.prettifyError(errors[0])}`;
    throw badInput("bad-event", message, "Mend the data, and send it again.");
  }

  await addEvent(log, run.id, { type: "sent", once, name, data });
  await audit(log, "sent-event", name);
  if (waits.length > 0 && run.status === "waiting") {
    await wakeRun(log, run.id);
    await enqueueRun(log.tx, run.id);
  }
  const isAwaited = waits.length > 0 && ["waiting", "running", "queued"].includes(run.status);
  return { result: isAwaited ? "delivered" : "kept", checked };
}

/** Nothing could ever take the event, and its sender should know. */
async function refuseIfOver({ tx }: Log, run: RunView): Promise<void> {
  const refusal = (kind: ErrorKind, code: string, why: string) =>
    new DogearError({
      kind,
      code,
      message: `${why}, so the event was not sent.`,
      hint: "Start the run fresh, and send the event again.",
    });
  if (isFinal(run.status)) throw refusal("bad-input", "already-complete", "The run is complete");
  const where = { OR: await lineageOf(tx, run.id), output: null };
  if (await tx.step.findFirst({ where, select: { runId: true } }))
    throw refusal("conflict", "state-cleaned", "The run's recovery state has been cleaned up");
}

function unknownEvent({ workflow }: RunView, name: string, known: string[]): DogearError {
  const hint = known.length > 0 ? `Check its spelling. It takes ${listBriefly(known)}.` : "It takes none.";
  return badInput("unknown-event", `${workflow} takes no event named "${name}".`, hint);
}

function keyReused(): DogearError {
  return new DogearError({
    kind: "conflict",
    code: "idempotency-key-reused",
    message: "Another event was sent to this run with that idempotency key, so this one was not.",
    hint: "Give each event a key of its own.",
  });
}
