import { isDeepStrictEqual } from "node:util";
import {
  type AgentView,
  Channel,
  type Conversation,
  ConversationReader,
  type Feed,
  type FollowedAgent,
  latestRun,
  type MessageView,
  type Reader,
  type RunView,
  readStepDrafts,
  simulatedBefore,
} from "@dogear/state";
import { type ConversationChange, conversationChange, type Watched } from "@dogear/state/conversation-change";
import { joinDraft } from "../calls/draft.ts";

type Agent = Omit<AgentView, "variables">;

interface Facts {
  /** Cleanup has been at the run, so what is missing is not still to come. */
  cleaned: boolean;
  /** The messages before this position were written with the demo model. */
  simulatedBefore: number;
}

/** The first update of a stream stands alone. `applyConversationChange` makes the conversation of them. */
export interface ConversationUpdate extends Facts {
  change: ConversationChange<Agent, MessageView>;
}

export interface WhichConversation {
  workspaceId: string;
  /** By default, the run's own. */
  documentId?: string | undefined;
  /** Where a completed run's conversation is, once it is no longer among its steps. */
  kept?(db: Reader, run: RunView): Promise<Conversation | undefined>;
}

interface Snapshot {
  /** Of the run and its last cleanup. A reader is of no use past a change in either. */
  era: string;
  reader: ConversationReader | undefined;
  conversation: Watched<Agent, MessageView>;
  facts: Facts;
}

const conversations = new Channel<Snapshot>();
const NO_ONE = { agents: [], messages: [] };

/** Each change reads only the steps that are new, once for all viewers, and sends only what they changed. */
export async function* watchConversation(
  feed: Feed,
  which: WhichConversation,
  signal: AbortSignal,
): AsyncGenerator<ConversationUpdate> {
  const source = {
    scope: which.workspaceId,
    async load(previous: Snapshot | undefined) {
      const next = await load(feed.db.prisma, which, previous);
      return previous && isDeepStrictEqual(previous, next) ? previous : next;
    },
  };
  let sent: Snapshot | undefined;
  for await (const next of conversations.watch(
    feed,
    `${which.workspaceId} ${which.documentId}`,
    source,
    signal,
  )) {
    const change = conversationChange(sent?.conversation, next.conversation);
    sent = next;
    yield { ...next.facts, change };
  }
}

async function load(db: Reader, which: WhichConversation, previous: Snapshot | undefined): Promise<Snapshot> {
  const run = await latestRun(db, which.workspaceId);
  if (!run) {
    const facts = { cleaned: false, simulatedBefore: 0 };
    return { era: "", reader: undefined, conversation: { ...NO_ONE, drafts: new Map() }, facts };
  }
  // Together: a run that has completed and been cleaned up since must not be taken for one that has lost its agents.
  const select = { status: true, cleanedAt: true };
  const { status, cleanedAt } = (await db.run.findUnique({ where: { id: run.id }, select })) ?? {};
  const era = `${run.id} ${cleanedAt?.getTime()}`;
  const earlier = previous?.era === era ? previous : undefined;
  const reader = earlier?.reader ?? new ConversationReader(run.id, which.documentId);
  const { agents, messages } =
    which.kept && status === "completed"
      ? asFollowed(await which.kept(db, { ...run, status }))
      : await reader.catchUp(db);
  const before = run.service === "demo" ? Number.POSITIVE_INFINITY : await simulatedBefore(db, run.id);
  return {
    era,
    reader,
    conversation: { agents, messages, drafts: await draftsOf(db, run, agents, earlier?.conversation) },
    facts: { cleaned: Boolean(cleanedAt), simulatedBefore: Math.min(before, Number.MAX_SAFE_INTEGER) },
  };
}

function asFollowed({ agents, messages }: Omit<Conversation, "room"> = NO_ONE) {
  const followed = agents.map(({ variables, ...agent }) => ({
    ...agent,
    snapshot: new Map(Object.entries(variables).map(([name, value]) => [name, JSON.stringify(value)])),
  }));
  return { agents: followed, messages };
}

async function draftsOf(
  db: Reader,
  run: RunView,
  agents: readonly FollowedAgent[],
  earlier: Snapshot["conversation"] | undefined,
): Promise<Map<string, string>> {
  const saved = await readStepDrafts(
    db,
    run.id,
    agents.flatMap(({ stepKey }) => stepKey ?? []),
  );
  return new Map(
    agents.flatMap(({ id, stepKey }) => {
      const parts = stepKey === undefined ? undefined : saved.get(stepKey);
      // A draft goes when its step commits, a moment before its message is sent. It stays on screen until then.
      const onSameStep = earlier?.agents.some((each) => each.id === id && each.stepKey === stepKey);
      const text = parts ? joinDraft(parts) : stepKey && onSameStep && earlier?.drafts.get(id);
      return text ? [[id, text] as const] : [];
    }),
  );
}
