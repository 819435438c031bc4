import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { PERSON, type Rig } from "@dogear/testing/rig";
import { z } from "zod";
import {
  type AttemptSpec,
  addRevision,
  appendTo,
  type Charge,
  type Confirmation,
  confirmRun,
  currentRevision,
  type DocumentSpec,
  deferred,
  defineWorkflow,
  type ExpectedDocument,
  type Log,
  type RunContext,
  readContent,
  readTimeline,
  type StepContext,
  textContent,
} from "../src/index.ts";

/** A holder with a lease this long never has a heartbeat in a test's time: to others, it is frozen. */
export const NO_HEARTBEAT = { leaseMs: 3_600_000 };

export type InWorkspace = { workspaceId: string };

export function workflow(run: (ctx: RunContext, input: unknown) => Promise<unknown>, name = "test") {
  return defineWorkflow({
    name,
    input: z.unknown(),
    phases: ["plan", "write"],
    run: async (ctx, input) => void (await run(ctx, input)),
  });
}

export function charge(costMicros: number, changes: Partial<Charge> = {}): Charge {
  return { usage: {}, costMicros, wastedMicros: 0, estimated: false, requestId: undefined, ...changes };
}

export const CALL: AttemptSpec = {
  service: "test",
  target: "a-model",
  reserveMicros: 100,
  charge: charge(0, { estimated: true }),
};

export function documentSpec(changes: Partial<DocumentSpec> = {}): DocumentSpec {
  const place = { kind: "lesson", label: "Lesson 1", path: "1.md", attributes: {} };
  return { id: randomUUID(), ...place, base: 0, inputs: {}, ...changes };
}

export async function untilAborted({ signal }: StepContext): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  throw signal.reason;
}

/** One paid call, which streams a few words and hangs until `finish`. A later try returns what was saved. */
export function hangingCall() {
  const begun = deferred<StepContext>();
  const finished = deferred();
  const seen = { calls: 0, result: "" };
  const flow = workflow(async (ctx) => {
    seen.result = await ctx.step("call", null, async (step) => {
      seen.calls++;
      const attempt = await step.begin(CALL);
      if (step.past.length > 0) return step.past.map(({ draft }) => draft).join("");
      attempt.append("a few words");
      begun.resolve(step);
      await Promise.race([finished.promise, untilAborted(step)]);
      return "all the words";
    });
  });
  return { flow, seen, begun: begun.promise, finish: finished.resolve };
}

/** Makes every kind of commit, and notes each piece of work as it is done. */
export function everyCommit() {
  const spec = documentSpec({ milestone: "Lessons" });
  const done: string[] = [];
  const flow = defineWorkflow({
    name: "test",
    input: z.unknown(),
    phases: ["write"],
    async run(ctx): Promise<ExpectedDocument[]> {
      await ctx.enter("write");
      const title = await ctx.step("title", null, () => done.push("title") && "Title");
      await ctx.document(spec, async (ctx) => {
        const body = await ctx.step("body", title, async (step) => {
          done.push("body");
          if (!step.past.some(({ outcome }) => outcome === "cut")) {
            const first = await step.begin(CALL);
            first.append("first half");
            first.charge(charge(10));
            await first.end({ outcome: "cut" });
          }
          (await step.begin(CALL)).charge(charge(20));
          return "body";
        });
        return { text: `${title}: ${body}`, author: "a-model" };
      });
      return [spec];
    },
  });
  return { flow, spec, done };
}

export function asPerson<T>(rig: Rig, { workspaceId }: InWorkspace, work: (log: Log) => Promise<T>) {
  return appendTo(rig.db, { workspaceId, actor: PERSON }, work);
}

export function confirm(rig: Rig, at: InWorkspace, changes: Partial<Confirmation> = {}) {
  const confirmation = { workflow: "test", service: "test", input: null, budgetMicros: null, ...changes };
  return asPerson(rig, at, (log) => confirmRun(log, confirmation));
}

/** A run in a new workspace, waiting for a worker. */
export async function queueRun(rig: Rig, changes: Partial<Confirmation> = {}) {
  const workspaceId = await rig.workspace();
  const confirmed = await confirm(rig, { workspaceId }, changes);
  if (confirmed.kind !== "confirmed") throw new Error("A new workspace was busy.");
  return { workspaceId, id: confirmed.runId };
}

export async function personWrites(rig: Rig, at: InWorkspace, spec: DocumentSpec, text: string) {
  const content = await textContent(text);
  const by = { origin: "person", author: PERSON, provenance: { inputs: {}, notes: {} } } as const;
  return asPerson(rig, at, (log) => addRevision(log, { ...spec, ...by, documentId: spec.id, content }));
}

export async function textOf(rig: Rig, { id }: { id: string }): Promise<string | undefined> {
  const revision = await currentRevision(rig.db.prisma, id);
  return revision && (await readContent(rig.db.prisma, revision)).toString();
}

/** Oldest first. */
export async function eventsOf(rig: Rig, { workspaceId }: InWorkspace) {
  const { entries } = await readTimeline(rig.db.prisma, workspaceId);
  return entries.flatMap((entry) => (entry.type === "event" ? { ...entry.detail, actor: entry.actor } : []));
}

export function attemptsOf(rig: Rig, run: { id: string }) {
  return rig.db.prisma.attempt.findMany({ where: { runId: run.id }, orderBy: { position: "asc" } });
}

export async function stepKeysOf(rig: Rig, run: { id: string }): Promise<string[]> {
  const steps = await rig.db.prisma.step.findMany({ where: { runId: run.id }, orderBy: { position: "asc" } });
  return steps.map(({ key }) => key);
}

/** Runs SQL as a failing disk would: past the triggers that keep the log append-only. */
export async function damage(rig: Rig, sql: string): Promise<void> {
  await rig.db.pool.query(`BEGIN; SET LOCAL session_replication_role = replica; ${sql}; COMMIT`);
}

/** Ends every connection to the test's database but the one that asks. */
export async function killConnections(rig: Rig): Promise<number> {
  const { rowCount } = await rig.db.pool.query(`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'`);
  return rowCount ?? 0;
}
