"use client";

import { MessagesSquare } from "lucide-react";
import { ConversationView } from "@/conversation/conversation-view.tsx";
import { useWorkflowRun } from "@/course/use-course.ts";
import { EmptyState } from "@/ui/states.tsx";

export function RunConversation() {
  const { slug, status, cleaned } = useWorkflowRun();
  const gone =
    status === "completed"
      ? "A finished run keeps its conversation only if it had agents."
      : "Its agents and their messages were recovery state, which cleanup has removed.";
  return (
    <ConversationView
      slug={slug}
      status={status}
      hostName="workflow"
      empty={
        <EmptyState icon={MessagesSquare} title="There is no conversation">
          {cleaned ? gone : "Agents appear here when the workflow spawns them."}
        </EmptyState>
      }
    />
  );
}
