import { isDeepStrictEqual } from "node:util";
import { watchConversation } from "@dogear/llm";
import { Channel, type Feed } from "@dogear/state";
import { readConversation } from "./outcome.ts";
import { type WorkflowView, workflowView } from "./workflow-view.ts";
import { requireWorkflow, type WorkflowRef } from "./workspace.ts";

/** An input can be large and seldom changes, so it is sent only when it has. The first update has it. */
export interface WorkflowUpdate {
  view: WorkflowView;
  sameInput: boolean;
}

const workflows = new Channel<WorkflowView>();

export async function* watchWorkflow(
  feed: Feed,
  ref: WorkflowRef,
  signal: AbortSignal,
): AsyncGenerator<WorkflowUpdate> {
  async function load(previous: WorkflowView | undefined): Promise<WorkflowView> {
    const { prisma } = feed.db;
    const view = await workflowView(prisma, await requireWorkflow(prisma, ref.slug));
    if (previous && isDeepStrictEqual(previous.input, view.input)) view.input = previous.input;
    return previous && isDeepStrictEqual(previous, view) ? previous : view;
  }

  let sent: WorkflowView | undefined;
  for await (const view of workflows.watch(feed, ref.id, { scope: ref.id, load }, signal)) {
    const sameInput = sent !== undefined && sent.input === view.input;
    sent = view;
    yield { view: sameInput ? { ...view, input: undefined } : view, sameInput };
  }
}

export function watchWorkflowConversation(feed: Feed, ref: WorkflowRef, signal: AbortSignal) {
  return watchConversation(feed, { workspaceId: ref.id, kept: readConversation }, signal);
}
