// The browser runs this too, where dates have become texts.

import { applyChanges, type Changes, changesBetween, type Snapshot } from "./variables.ts";

/** A conversation as it is watched. Variables are JSON text by name, and drafts are text by agent. */
export interface Watched<Agent, Message> {
  agents: (Agent & { snapshot: Snapshot })[];
  messages: Message[];
  drafts: Snapshot;
}

/** What is new, down to the characters of a draft or a variable. The change from nothing is all of it. */
export interface ConversationChange<Agent, Message> {
  fromNothing: boolean;
  agents: { agent: Agent; variables: Changes }[];
  /** The messages are the first `keep` of the earlier ones, and then `add`. */
  keep: number;
  add: Message[];
  drafts: Changes;
}

const NOTHING: Snapshot = new Map();

function snapshotsOf({ agents = [] }: { agents?: { id: string; snapshot: Snapshot }[] } = {}) {
  return new Map(agents.map(({ id, snapshot }) => [id, snapshot]));
}

export function conversationChange<Agent extends { id: string }, Message extends { position: number }>(
  earlier: Watched<Agent, Message> | undefined,
  { agents, messages, drafts }: Watched<Agent, Message>,
) {
  const before = snapshotsOf(earlier);
  const differs = messages.findIndex(
    ({ position }, index) => position !== earlier?.messages[index]?.position,
  );
  const keep = differs < 0 ? messages.length : differs;
  return {
    fromNothing: earlier === undefined,
    agents: agents.map(({ snapshot, ...agent }) => ({
      agent,
      variables: changesBetween(before.get(agent.id) ?? NOTHING, snapshot),
    })),
    keep,
    add: messages.slice(keep),
    drafts: changesBetween(earlier?.drafts ?? NOTHING, drafts),
  };
}

/** What has not changed stays the same object. */
export function applyConversationChange<Agent extends { id: string }, Message>(
  shown: Watched<Agent, Message> | undefined,
  { fromNothing, agents, keep, add, drafts }: ConversationChange<Agent, Message>,
): Watched<Agent, Message> {
  const earlier = fromNothing ? undefined : shown;
  const before = snapshotsOf(earlier);
  const messages = earlier?.messages ?? [];
  return {
    agents: agents.map(({ agent, variables }) => ({
      ...agent,
      snapshot: changed(before.get(agent.id), variables),
    })),
    messages: keep === messages.length && add.length === 0 ? messages : messages.slice(0, keep).concat(add),
    drafts: changed(earlier?.drafts, drafts),
  };
}

function changed(before: Snapshot | undefined, changes: Changes): Snapshot {
  if (changes.length === 0) return before ?? NOTHING;
  const after = new Map(before);
  applyChanges(after, changes);
  return after;
}
