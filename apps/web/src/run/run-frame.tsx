"use client";

import { SearchX } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import type { WorkflowRun, WorkflowUpdate } from "@/api/types.ts";
import { useSlug, WorkflowContext } from "@/course/use-course.ts";
import { FrameHeader } from "@/frame/frame-header.tsx";
import type { OpenStream } from "@/live/keep-streaming.ts";
import { useStream } from "@/live/use-stream.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { RunActions } from "./run-actions.tsx";

export function RunFrame({ children }: { children: ReactNode }) {
  const [slug, api] = [useSlug(), useTRPCClient()];
  const [run, setRun] = useState<WorkflowRun>();
  const open: OpenStream<WorkflowUpdate> = useCallback(
    (observer) => api.live.workflow.subscribe({ slug }, observer),
    [api, slug],
  );
  const { error, retry } = useStream(open, ({ view, sameInput }) =>
    setRun((before) => (sameInput ? { ...view, input: before?.input } : view)),
  );

  if (error && explainError(error).notFound) {
    return (
      <EmptyState
        icon={SearchX}
        title="There is no such run"
        action={<ButtonLink href="/">See all courses and runs</ButtonLink>}
      >
        No workflow has been run under the slug “{slug}”.
      </EmptyState>
    );
  }
  if (!run) return <NotLoaded error={error} onRetry={retry} />;

  return (
    <WorkflowContext value={run}>
      <FrameHeader
        workspace={run}
        title={run.slug}
        actions={<RunActions run={run} />}
        tabs={[
          ["Progress", undefined],
          ["Timeline", "timeline"],
          ["Checkpoints", "checkpoints"],
          // Last, so that no other tab moves when it appears.
          run.hasAgents && ["Conversation", "conversation"],
        ]}
      />
      {children}
    </WorkflowContext>
  );
}
