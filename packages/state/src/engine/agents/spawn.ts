import { DogearError } from "@dogear/errors";
import { agentId, childKey, END, HOST } from "../../store/values/keys.ts";
import { commitPlainStep, runStep } from "../steps/run-step.ts";
import { type Address, type AgentIdentity, idOf } from "../workflow/agent.ts";
import { failureOf, StepFailed } from "../workflow/failures.ts";
import type { Member } from "./member.ts";
import { afterReplays } from "./room.ts";
import { identify, type Scope } from "./scope.ts";

export interface Spawning {
  name: string;
  kind: string;
  /** Everything that its steps depend on. */
  inputs: unknown;
  run(scope: Scope): Promise<unknown>;
}

/** Commits the agent, and sets it going. A resume spawns it again with the same id, and replays it from its top. */
export async function spawn(scope: Scope, { name, kind, inputs, run }: Spawning): Promise<AgentIdentity> {
  const { runtime, member: parent } = scope;
  const { room } = parent;
  const self = { id: agentId(parent.self.id, name), kind, parent: parent.self.id };
  if (name === "" || room.member(self.id)) throw nameTaken(self, name);
  const step = identify(scope, name, [kind, inputs], "agent");
  const admitted = room.admit(self);
  if (admitted instanceof Promise) return admitted;

  parent.children.push(admitted);
  parent.openNotebook();
  admitted.openNotebook();
  const record = { kind, parent: self.parent };
  const comesBack = !room.shown.claim(step) && runtime.saved.has(step);
  await admitted.during<unknown>(() =>
    comesBack
      ? runtime.branches.busy(() => commitPlainStep(runtime, step, record))
      : runStep(runtime, step, () => record),
  );
  const own = { ...step, runtime, member: admitted };
  live(own, () => run(own)).catch((error: unknown) => {
    const { code, message } = failureOf(error);
    return room.fail(new StepFailed({ code, message: `Agent ${self.id} failed: ${message}` }, error));
  });
  return self;
}

/** An agent's or a host's whole life. It is over when its own code has returned, and that of all it spawned. */
export async function live<T>(scope: Scope, run: () => Promise<T>): Promise<T> {
  const { member } = scope;
  const key = scope.key + END;
  let result: T;
  try {
    result = await run();
  } catch (error) {
    await member.notebook?.write(key, { type: "failed", error: failureOf(error).message });
    throw error;
  }
  const { notebook } = member;
  if (notebook) {
    await member.during(async () => {
      await waitForEnd(scope, key, member.children);
      await notebook.write(key, { type: "done" });
    });
  }
  member.end(result);
  return result;
}

export async function join(scope: Scope, address: Address): Promise<unknown> {
  const id = idOf(address);
  const agent = scope.member.room.member(id);
  if (!agent) throw unknownAgent(id);
  await waitForEnd(scope, childKey(scope.key, id, "join"), [agent]);
  return agent.result;
}

async function waitForEnd({ runtime, member }: Scope, key: string, agents: readonly Member[]): Promise<void> {
  if (agents.every(({ ended }) => ended)) return;
  const ended = Promise.all(agents.map(({ result }) => result));
  // A replayed join must not take a turn of the event loop itself.
  await Promise.race([ended, afterReplays(runtime)]);
  const working = agents.filter(({ ended }) => !ended).map(({ self }) => self.id);
  if (working.length > 0) await member.notebook?.write(key, { type: "joining", agents: working });
  await member.need({ message: false, agents }, ended);
}

export function unknownAgent(id: string): DogearError {
  return new DogearError({
    kind: "failed",
    code: "unknown-agent",
    message: `There is no agent "${id}" in this conversation.`,
    hint: "Use the id that ctx.spawn gave, a message's `from`, or ctx.self.parent.",
  });
}

function nameTaken({ id, parent }: AgentIdentity, name: string): DogearError {
  return new DogearError({
    kind: "failed",
    code: "key-used-twice",
    message:
      name === "" || id === HOST
        ? `An agent cannot be named "${name}".`
        : `${parent} has spawned two agents named "${name}".`,
    hint: 'Give each agent a name of its own, such as "student 2".',
  });
}
