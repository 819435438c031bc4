import { applyConversationChange, type Watched } from "@dogear/state/conversation-change";
import { useCallback, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import type { ConversationUpdate } from "@/api/types.ts";
import type { OpenStream } from "@/live/keep-streaming.ts";
import { useStream } from "@/live/use-stream.ts";

type Change = ConversationUpdate["change"];
export type Message = Change["add"][number];
export type Conversation = Watched<Change["agents"][number]["agent"], Message> & { simulatedBefore: number };
export type Agent = Conversation["agents"][number];

export function useConversation(slug: string, documentId: string | undefined) {
  const api = useTRPCClient();
  const [state, setState] = useState<{ arrived?: Conversation; shown?: Conversation }>({});
  const open: OpenStream<ConversationUpdate> = useCallback(
    (observer) => api.live.conversation.subscribe({ slug, documentId }, observer),
    [api, slug, documentId],
  );
  const stream = useStream(open, ({ change, cleaned, simulatedBefore }) =>
    setState(({ arrived: before, shown }) => {
      const arrived = { ...applyConversationChange(before, change), simulatedBefore };
      // A cleanup must not take a finished panel from its reader.
      const stays = cleaned && arrived.agents.length === 0 && shown !== undefined && isOver(shown);
      return { arrived, shown: stays ? shown : arrived };
    }),
  );
  return { conversation: state.shown, ...stream };
}

export function isOver({ agents }: Conversation): boolean {
  return agents.every(({ activity }) => activity.type === "done");
}
