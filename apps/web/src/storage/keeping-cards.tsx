"use client";

import { formatBytes } from "@dogear/state/bytes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useRole, useViewOnlyReason } from "@/account/use-role.ts";
import { useTRPC } from "@/api/client.tsx";
import type { Course, WorkflowRun } from "@/api/types.ts";
import { isWorkflow } from "@/course/paths.ts";
import { formatDateTime } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { type Discard, unfinishedCost } from "./discard.ts";

/** Says that a course is archived, and when a stopped run's recovery state expires. */
export function KeepingCards({ course }: { course: Course | WorkflowRun }) {
  const { slug, status, cost } = course;
  const { data, refetch } = useQuery(useTRPC().cleanup.keeping.queryOptions({ slug }));
  const stopped = ["paused", "failed", "cancelled", "interrupted"].includes(status);
  // A cleanup elsewhere shows here as a rise in waste.
  const change = stopped && `${status} ${cost.wastedUsd} ${"cleaned" in course && course.cleaned}`;
  useEffect(() => {
    if (change) void refetch();
  }, [change, refetch]);
  return (
    <>
      {course.archived && <ArchivedCard slug={slug} />}
      {stopped && data?.expiry && <ExpiryCard slug={slug} onlySteps={isWorkflow(course)} {...data.expiry} />}
    </>
  );
}

function ArchivedCard({ slug }: { slug: string }) {
  const unarchive = useMutation(useTRPC().cleanup.archive.mutationOptions());
  return (
    <SideCard title="Archived">
      <p className="text-muted">It is out of the list of courses, and cannot be started.</p>
      <Button
        size="small"
        busy={unarchive.isPending}
        disabledBecause={useRole() !== "admin" && "Only an admin can unarchive it."}
        onClick={() => unarchive.mutate({ slug, archived: false })}
      >
        Unarchive
      </Button>
      <ErrorNotice error={unarchive.error} />
    </SideCard>
  );
}

interface ExpiryProps {
  slug: string;
  /** A workflow has no finished documents to resume from. */
  onlySteps: boolean;
  at: string;
  keptBy: string | null;
  discards: Discard;
}

function ExpiryCard({ slug, onlySteps, at, keptBy, discards }: ExpiryProps) {
  const keep = useMutation(useTRPC().cleanup.keep.mutationOptions());
  const cost = unfinishedCost(discards);
  const drafts = discards.drafts > 0 ? `, including ${count(discards.drafts, "draft")}` : "";
  const holds = cost
    ? `${formatBytes(discards.bytes)}, with ${cost} of unfinished work${drafts}`
    : `${formatBytes(discards.bytes)}, and no paid work`;
  return (
    <SideCard title="Recovery state" badge={keptBy && <Badge tone="good">Kept</Badge>}>
      {keptBy ? (
        <p className="text-muted">
          Kept by {keptBy} until this run ends. It holds {holds}.
        </p>
      ) : (
        <>
          <p>
            {Date.parse(at) > Date.now() ? (
              <>
                Expires on <time dateTime={at}>{formatDateTime(at)}</time>.
              </>
            ) : (
              "Expires at the next cleanup."
            )}
          </p>
          <p className="text-muted">
            That discards {holds}.{" "}
            {onlySteps
              ? "It can then only be started fresh, which repeats every step."
              : "Finished lessons stay, and it can still be resumed."}
          </p>
        </>
      )}
      <Button
        size="small"
        busy={keep.isPending}
        disabledBecause={useViewOnlyReason()}
        onClick={() => keep.mutate({ slug, keep: !keptBy })}
      >
        {keptBy ? "Let it expire" : "Keep"}
      </Button>
      <ErrorNotice error={keep.error} />
    </SideCard>
  );
}
