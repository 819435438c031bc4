import { isDeepStrictEqual } from "node:util";
import type { Feed } from "@dogear/state";
import { LiveView } from "@dogear/workspaces";
import { type WorkflowView, workflowView } from "./workflow-view.ts";
import { requireWorkflow, type WorkflowRef } from "./workspace.ts";

/** An input can be large and seldom changes, so it is sent only when it has. The first update has it. */
export interface WorkflowUpdate {
  view: WorkflowView;
  sameInput: boolean;
}

const workflows = new LiveView<WorkflowView, WorkflowUpdate>((sent, view) => {
  const sameInput = sent !== undefined && sent.input === view.input;
  return { view: sameInput ? { ...view, input: undefined } : view, sameInput };
});

export function watchWorkflow(
  feed: Feed,
  ref: WorkflowRef,
  signal: AbortSignal,
): AsyncGenerator<WorkflowUpdate> {
  async function load(previous: WorkflowView | undefined): Promise<WorkflowView> {
    const { prisma } = feed.db;
    const view = await workflowView(prisma, await requireWorkflow(prisma, ref.slug));
    if (previous && isDeepStrictEqual(previous.input, view.input)) view.input = previous.input;
    return view;
  }
  return workflows.watch(feed, ref.id, { scope: ref.id, load }, signal);
}
