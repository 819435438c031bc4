import { setImmediate } from "node:timers/promises";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { readContent } from "../../store/documents/read-documents.ts";
import { addMilestone } from "../../store/log/checkpoints.ts";
import { AWAITING_ANSWER, phaseWrites, standingOf } from "../../store/moves/move-run.ts";
import { INSIDE_STEP } from "../agents/member.ts";
import { receive } from "../agents/receive.ts";
import { Room } from "../agents/room.ts";
import { identify, identityOf, type Scope } from "../agents/scope.ts";
import { send } from "../agents/send.ts";
import { join, live, spawn } from "../agents/spawn.ts";
import { sleep } from "../agents/timers.ts";
import type { LikeSteps } from "../steps/like-steps.ts";
import { isReplayed, runStep } from "../steps/run-step.ts";
import { type Effects, runTransaction } from "../steps/run-transaction.ts";
import type { Runtime } from "../steps/runtime.ts";
import { writeDocument } from "../steps/write-document.ts";
import { idOf, type ReceiveOptions } from "../workflow/agent.ts";
import { StepFailed } from "../workflow/failures.ts";
import type { RunContext, StepContext } from "../workflow/workflow.ts";
import type { Approvals } from "./approvals.ts";
import type { CaughtFailures } from "./caught-failures.ts";
import { each } from "./each.ts";
import type { EventWaits } from "./event-waits.ts";
import { tryInTurn } from "./tries.ts";

/** The runtime, and what only a workflow's `ctx` needs beside it. */
export interface Hosting extends Runtime {
  approvals: Approvals;
  events(): EventWaits;
  likeSteps(): LikeSteps;
  /** Only for a workflow that may catch them. */
  caught: CaughtFailures | undefined;
}

const ROOT: StepIdentity = { key: "", fingerprint: "", documentId: null };
/** Keeps a version from being mistaken for an input. */
const versioned = (inputs: unknown, version: unknown) =>
  version === undefined ? inputs : ["@version", version, inputs];
/**
 * A replay waits for nothing, so a very long one would keep the heartbeat from running. Agents are left out,
 * because they count on all being replayed within one turn of the event loop.
 */
const STEPS_PER_BREATH = 2000;

/** Runs a workflow's function, or a document's, as the host of whatever agents it spawns. */
export function host<T>(
  runtime: Hosting,
  work: (ctx: RunContext) => Promise<T>,
  at = ROOT,
  label = "",
): Promise<T> {
  const room = new Room(runtime, at.key, label);
  const scope = { ...at, runtime, member: room.host };
  return room.run(() => live(scope, () => work(createContext(runtime, scope))));
}

/** Nested scopes give nested keys. */
function createContext(runtime: Hosting, scope: Scope): RunContext {
  const { member } = scope;
  const { writer, branches, run, caught } = runtime;
  const busy = <T>(work: () => Promise<T>) => member.during(() => branches.busy(work));

  function transaction<T>(key: string, inputs: unknown, work: Effects<T>): Promise<T> {
    return member.during(() => {
      member.refuseInsideStep(`"${key}" was begun`);
      return runTransaction(runtime, identify(scope, key, inputs), work);
    });
  }

  return {
    workspaceId: run.workspaceId,
    runId: run.id,
    self: member.self,

    async enter(phase) {
      if (!runtime.phases.includes(phase))
        throw new Error(`${run.workflow} has no phase "${phase}". Add it to the workflow's \`phases\`.`);
      // A run opened by a restore has its own phase, so it does not inherit this step.
      await transaction(`phase:${phase}`, run.id, async (log, alongside) => {
        alongside.push(...phaseWrites(log, await standingOf(log, run.id), phase, runtime.phases));
      });
    },

    transaction: (key, inputs, work) => transaction(key, inputs, (log) => work(log)),

    milestone: (label) =>
      transaction(`milestone:${label}`, null, async (log, alongside) =>
        addMilestone(log, await standingOf(log, run.id), label, alongside),
      ),

    waitForPerson: (message, code = AWAITING_ANSWER) => busy(() => branches.block({ code, message })),

    step: (key, inputs, work, { version, tries } = {}) =>
      member.during(async () => {
        member.refuseInsideStep(`"${key}" was begun`);
        const step = identify(scope, key, versioned(inputs, version));
        const admit = tries?.code ? runtime.likeSteps().reach(step.key, tries.code) : undefined;
        if (runtime.keys.size % STEPS_PER_BREATH === 0 && !member.room.hasAgents)
          await branches.busy(setImmediate);
        const { notebook } = member;
        try {
          const failed = caught?.recall(runtime, step);
          if (failed) throw failed;
          if (notebook && !isReplayed(runtime, step))
            await notebook.write(step.key, { type: "working", step: key });
          return await runStep(runtime, step, (attempts) => {
            const once = (own: StepContext) =>
              member.runWork(step.key, attempts, () => work(notebook?.abridging(own) ?? own));
            return tries ? tryInTurn(attempts, { ...tries, member, name: key, admit }, once) : once(attempts);
          });
        } catch (error) {
          if (!(error instanceof StepFailed)) throw error;
          await caught?.keep(member, step, error);
          // No `catch` gets this one, in a replay either.
          if (error.code === INSIDE_STEP) return member.room.fail(error);
          throw error;
        }
      }),

    isSaved(key, inputs, { version } = {}) {
      const step = identityOf(scope, key, versioned(inputs, version));
      return Boolean(runtime.saved.outputOf(step) ?? caught?.recall(runtime, step));
    },

    async call(key, work, { version } = {}) {
      return work(createContext(runtime, { ...scope, ...identify(scope, key, version, "call") }));
    },

    each,

    document: (spec, write) =>
      member.during(() => {
        const step = {
          ...identify(scope, `document:${spec.id}@${spec.base}`, spec.inputs),
          documentId: spec.id,
        };
        return writeDocument(runtime, step, spec, () => host(runtime, write, step, spec.label));
      }),

    read: (revision) => busy(() => writer.read((db) => readContent(db, revision))),

    query: (read) => busy(() => writer.read(read)),

    compute: (work) => busy(() => writer.whenIdle(work)),

    sleep: (key, ms) => member.outsideSteps("sleep", () => sleep(scope, key, ms)),

    approval: (key, question, details = "") =>
      member.outsideSteps("approval", () => runtime.approvals.ask(scope, key, question, details)),

    event: (key, name, options = {}) =>
      member.outsideSteps("event", () => runtime.events().take(scope, key, name, options)),

    variables(holder) {
      member.openNotebook().hold(holder);
      return holder;
    },

    spawn: (name, { kind, version, run }, input) =>
      member.outsideSteps("spawn", () =>
        spawn(scope, {
          name,
          kind,
          inputs: [version, input],
          run: async (own) => run(createContext(runtime, own), input),
        }),
      ),

    // `spawn` gave the agent the type of what its function returns.
    join: <Result>(agent: { id: string }) =>
      member.outsideSteps("join", () => join(scope, agent) as Promise<Result>),

    send: (key, to, body) => member.outsideSteps("send", () => send(scope, key, [to].flat().map(idOf), body)),

    broadcast: (key, body) => member.outsideSteps("broadcast", () => send(scope, key, undefined, body)),

    // Only a timeout gives no message, which the two signatures say and one function cannot.
    receive: (<Body>(key: string, options: ReceiveOptions<Body> = {}) =>
      member.outsideSteps("receive", () => receive(scope, key, options))) as RunContext["receive"],
  };
}
