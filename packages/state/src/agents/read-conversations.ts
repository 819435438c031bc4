import { HOST, placeOfKey } from "../execution/keys.ts";
import { readOutputs, type StepOutput } from "../history/read-outputs.ts";
import type { Reader } from "../log/log.ts";
import type { AgentView, Conversation, MessageView } from "./conversation.ts";
import { noteSchema, sendSchema, spawnSchema } from "./records.ts";
import { applyChanges, type Snapshot, valuesOf } from "./variables.ts";

/** A run's agents and messages, as of its last commit. They are recovery state: a cleaned run has none. */
export async function readConversations(db: Reader, runId: string, under = ""): Promise<Conversation[]> {
  const rooms = new Map<string, StepOutput[]>();
  for (const step of await readOutputs(db, runId, { containing: "/@", under })) {
    const { room } = placeOfKey(step.key);
    if (!rooms.get(room)?.push(step)) rooms.set(room, [step]);
  }
  return [...rooms]
    .map(([room, steps]) => ({ room, ...follow(steps) }))
    .filter(({ agents }) => agents.length > 0);
}

function follow(steps: readonly StepOutput[]): Omit<Conversation, "room"> {
  const agents = new Map<string, Omit<AgentView, "variables"> & { snapshot: Snapshot }>();
  // By key: a message that changed code sent again takes the place of the old one.
  const messages = new Map<string, MessageView>();

  function agentNamed(id: string) {
    if (id !== HOST) agentNamed(HOST);
    const fresh = { id, kind: HOST, parent: null, stack: [], stepKey: undefined, snapshot: new Map() };
    const agent = agents.get(id) ?? { ...fresh, activity: { type: "working" as const } };
    agents.set(id, agent);
    return agent;
  }

  for (const { key, position, createdAt, value } of steps) {
    const { agent: id, stack, mark, suffix } = placeOfKey(key);
    if (suffix === "note") {
      const { activity, changes } = noteSchema.parse(value);
      const stepKey =
        activity.type === "working" && activity.step ? key.slice(0, key.lastIndexOf("/")) : undefined;
      applyChanges(Object.assign(agentNamed(id), { stack, activity, stepKey }).snapshot, changes);
    } else if (mark === "agent") {
      Object.assign(agentNamed(id), spawnSchema.parse(value));
    } else if (!suffix && (mark === "send" || mark === "receive")) {
      Object.assign(agentNamed(id), { stack, activity: { type: "working" }, stepKey: undefined });
      if (mark === "receive") continue;
      const { to, body } = sendSchema.parse(value);
      messages.delete(key);
      messages.set(key, { position, at: createdAt, from: id, to, body, stack });
    }
  }
  return {
    agents: [...agents.values()].map(({ snapshot, ...agent }) => ({
      ...agent,
      variables: valuesOf(snapshot),
    })),
    messages: [...messages.values()],
  };
}
