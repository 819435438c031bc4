"use client";

import { formatBytes } from "@dogear/state/bytes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useRole, useViewOnlyReason } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import type { Course, WorkflowRun } from "@/api/types.ts";
import { wordsFor } from "@/course/workspace-kinds.ts";
import { formatDateTime } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { type Discard, unfinishedCost } from "./discard.ts";

/** Says that a course is archived, and what becomes of a stopped run's recovery state. */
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
      {stopped && data?.expiry && (
        <ExpiryCard slug={slug} onlySteps={!wordsFor(course).hasFiles} {...data.expiry} />
      )}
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
  /** What the schedule will delete, if anything is left for it. */
  discards?: Discard | undefined;
  holds: Discard;
}

function ExpiryCard({ slug, onlySteps, at, keptBy, discards, holds }: ExpiryProps) {
  const keep = useMutation(useTRPC().cleanup.keep.mutationOptions());
  const cost = unfinishedCost(holds);
  const drafts = holds.drafts > 0 ? `, including ${count(holds.drafts, "draft")}` : "";
  const stays = onlySteps ? "The steps that it resumes from stay" : "That stays";
  return (
    <SideCard title="Recovery state" badge={keptBy && <Badge tone="good">Kept</Badge>}>
      <p>
        It holds {formatBytes(holds.bytes)},{" "}
        {cost ? `with ${cost} of unfinished work${drafts}` : "and no unfinished paid work"}.{" "}
        {!keptBy &&
          (cost || onlySteps) &&
          `${stays} until the run ends, unless an admin discards ${onlySteps ? "them" : "it"}.`}
      </p>
      {keptBy ? (
        <p className="text-muted">
          Kept by {keptBy} until this run ends, so not even an admin’s cleanup touches it.
        </p>
      ) : (
        discards && (
          <p className="text-muted">
            Prompts, and whatever else a resume does not need, expire{" "}
            {Date.parse(at) > Date.now() ? (
              <>
                on <time dateTime={at}>{formatDateTime(at)}</time>
              </>
            ) : (
              "at the next cleanup"
            )}
            .
          </p>
        )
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
