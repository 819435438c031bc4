import { type ReactNode, useMemo } from "react";
import type { CourseStatus } from "@/api/types.ts";
import { count } from "@/format/words.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { AgentTree } from "./agent-tree.tsx";
import { namer } from "./describe-agents.ts";
import { DraftDock } from "./draft-dock.tsx";
import { MessageList } from "./message-list.tsx";
import { useConversation } from "./use-conversation.ts";

interface ConversationViewProps {
  slug: string;
  /** Of the lesson, for a review panel. */
  documentId?: string;
  status: CourseStatus;
  /** What to call whoever spawned the first agents. */
  hostName: string;
  /** In its place while it has no agents. */
  empty: ReactNode;
}

export function ConversationView({ slug, documentId, status, hostName, empty }: ConversationViewProps) {
  const { conversation, error, retry } = useConversation(slug, documentId);
  // The same function until an agent is added, so that no message is drawn again for another's sake.
  const ids = JSON.stringify(conversation?.agents.map(({ id }) => id) ?? []);
  const nameOf = useMemo(() => namer(JSON.parse(ids), hostName), [ids, hostName]);

  if (!conversation) return <NotLoaded error={error} onRetry={retry} />;
  const { agents, messages, simulatedBefore } = conversation;
  if (agents.length === 0) return empty;
  const allSimulated = simulatedBefore === Number.MAX_SAFE_INTEGER;
  return (
    <div className="card grid grid-cols-1 overflow-hidden lg:-mb-14 lg:h-[calc(100dvh-var(--above,15.5rem))] lg:min-h-112 lg:grid-cols-[minmax(0,1fr)_22rem]">
      <section aria-label="Conversation" className="flex min-h-0 flex-col max-lg:h-[70dvh]">
        <header className="flex h-11 shrink-0 items-center gap-2.5 border-b px-4">
          <h2 className="font-semibold">Conversation</h2>
          <p className="mr-auto text-[13px] text-muted tabular-nums">{count(messages.length, "turn")}</p>
          {allSimulated && <SimulatedBadge />}
        </header>
        <MessageList
          messages={messages}
          nameOf={nameOf}
          simulatedBefore={allSimulated ? 0 : simulatedBefore}
        />
        <DraftDock {...{ conversation, status, nameOf }} />
      </section>
      <AgentTree {...{ agents, status, nameOf }} />
    </div>
  );
}
