import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { isSimulated, type Model, type Models } from "@dogear/llm";
import {
  appendTo,
  digest,
  findLiveRun,
  isFinal,
  isHeld,
  type Lease,
  type Log,
  latestRun,
  type RunView,
  transact,
} from "@dogear/state";
import { z } from "zod";
import type { Workflow } from "../api/define.ts";
import { alreadyRunning, confirmOrder, type Terms } from "./confirm-order.ts";
import { type Order, orderOf, shapesOf } from "./order.ts";
import { findWorkflow, insertWorkflow, slugTaken, type WorkflowRef } from "./workspace.ts";

export interface Start extends Terms {
  actor: string;
  /** From `modelForWorkflow`. */
  model: Model;
  /** For a run that is to go here: the providers that this process can reach. */
  services?: Pick<Models, "reach"> | undefined;
  slug?: string | undefined;
  input?: unknown;
  /** `resume` refuses to begin a run, and `fresh` to continue one. `new` leaves alone any that has the slug. */
  insist?: "resume" | "fresh" | "new" | undefined;
  /** For a workflow whose code is not here, in place of its own. */
  events?: Order["events"];
  file?: string | undefined;
  picked?: boolean | undefined;
}

/** All that a start needs of a workflow. */
type Startable = Pick<Workflow, "name" | "input" | "phases" | "events">;

export interface Started {
  ref: WorkflowRef;
  how: "started" | "resumed" | "already-complete" | "already-started";
  lease: Lease | undefined;
}

/** Nothing is thrown away or paid for twice unasked: the same input continues its run, or gives back its result. */
export async function startWorkflow(db: Database, workflow: Startable, start: Start): Promise<Started> {
  const { slug = workflow.name, actor, insist } = start;
  const begin = (log: Log, ref: WorkflowRef) => startWithin(log, ref, workflow, start);
  const first =
    insist !== "resume" && (await transact(db, (tx) => insertWorkflow(tx, { slug, actor }, begin)));
  if (first) return first;

  const ref = await (insist === "new" ? findWorkflow(db.prisma, slug) : refuseIfRunning(db, slug));
  if (ref) return appendTo(db, { workspaceId: ref.id, actor }, (log) => begin(log, ref));
  if (insist !== "resume") throw slugTaken(slug, "a course");
  throw badInput("nothing-to-resume", `${slug} was never started.`, "Run it without --resume.");
}

/** Resolves to the slug's workspace, if it has one. `onWait` is called if a process that may have just died has to be waited out. */
export async function refuseIfRunning(
  db: Database,
  slug: string,
  onWait?: (run: RunView) => void,
): Promise<WorkflowRef | undefined> {
  const known = await findWorkflow(db.prisma, slug);
  const live = known && (await findLiveRun(db.prisma, known.id, onWait));
  if (known && live) throw alreadyRunning(known, live);
  return known;
}

async function startWithin(log: Log, ref: WorkflowRef, workflow: Startable, start: Start): Promise<Started> {
  const latest = log.position === 0 ? undefined : await latestRun(log.tx, ref.id);
  if (latest && latest.workflow !== workflow.name)
    throw slugTaken(ref.slug, `the workflow ${latest.workflow}`);
  if (latest && start.insist === "new") {
    const isRepeat = digest(orderOf(latest).input) === digest(checkedInput(workflow, start.input));
    if (isRepeat) return { ref, how: "already-started", lease: undefined };
    throw slugTaken(ref.slug, "a run with another input");
  }
  if (latest && isHeld(latest)) throw alreadyRunning(ref, latest);

  const before = latest && orderOf(latest);
  const input = checkedInput(workflow, start.input === undefined ? before?.input : start.input);
  const sameInput = before !== undefined && digest(before.input) === digest(input);
  const fresh = start.insist === "fresh";
  const unfinished = latest && !isFinal(latest.status) && !fresh ? latest : undefined;
  if (latest && !fresh && sameInput && !unfinished) return { ref, how: "already-complete", lease: undefined };
  if (latest && !sameInput && (unfinished || start.insist === "resume")) {
    throw badInput(
      "input-changed",
      `${ref.slug} was started with another input, so nothing was done.`,
      "Leave the input out to continue it, give this run another slug, or start it fresh (--force).",
    );
  }

  // The demo is what an unset DOGEAR_MODEL gives. It must not take over from a real model.
  const model = unfinished && before && isSimulated(start.model) ? before.model : start.model;
  await start.services?.reach(log.tx, model);
  const phases = [...(workflow.phases ?? [])];
  const { file, picked } = start.file === undefined && before ? before : start;
  const events = start.events ?? shapesOf(workflow.events);
  const order: Order = { format: 1, model, input, phases, events, file, picked };
  const earlier = fresh ? latest : unfinished;
  const lease = await confirmOrder(log, ref, { ...start, workflow: workflow.name, order, earlier, fresh });
  return { ref, how: unfinished ? "resumed" : "started", lease };
}

/** As JSON will give it back. No input at all stands for `{}`, where the schema has a default for every field. */
export function checkedInput(
  workflow: Startable,
  given: unknown,
  hint = "Mend the input, and run it again.",
): unknown {
  const schema = workflow.input;
  const none = schema && !schema.safeParse(undefined).success ? {} : undefined;
  const input: unknown = given === undefined ? none : JSON.parse(JSON.stringify(given));
  parsedInput(workflow, input, hint);
  return input;
}

/** What a workflow's function is given. A start from elsewhere could check the input only as far as JSON Schema goes. */
export function parsedInput(
  { name, input: schema }: Startable,
  input: unknown,
  hint = "Start another run with an input that fits, or change the schema and resume.",
): unknown {
  const checked = schema?.safeParse(input) ?? { success: true, data: input };
  if (checked.success) return checked.data;
  throw badInput(
    "bad-workflow-input",
    `The input does not fit ${name}:\n${z.prettifyError(checked.error)}`,
    hint,
  );
}
