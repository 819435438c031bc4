import type { Rig } from "@dogear/testing/rig";
import { type AgentDefinition, readConversations } from "../src/index.ts";

export function agent<Input, Result>(kind: string, run: AgentDefinition<Input, Result>["run"]) {
  return { kind, run };
}

export async function conversationOf(rig: Rig, run: { id: string }) {
  const [conversation] = await readConversations(rig.db.prisma, run.id);
  return conversation;
}
