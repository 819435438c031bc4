"use client";

import { formatBytes } from "@dogear/state/bytes";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { countWorkspaces, wordsForAll } from "@/course/workspace-kinds.ts";
import { count } from "@/format/words.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { type Cleanup, unfinishedCost } from "./discard.ts";

interface CleanDialogProps {
  /** Undefined for every course. */
  slugs: string[] | undefined;
  olderThanDays: number;
  onClose(): void;
}

export function CleanDialog({ slugs, olderThanDays, onClose }: CleanDialogProps) {
  const trpc = useTRPC();
  const [spareUnfinished, setSpareUnfinished] = useState(true);
  // What is on screen is what is agreed to, so it is asked for once.
  const once = { gcTime: 0, staleTime: "static" } as const;
  const all = useQuery(trpc.cleanup.preview.queryOptions({ slugs, olderThanDays }, once));
  const sparing = useQuery(
    trpc.cleanup.preview.queryOptions({ slugs, olderThanDays, spareUnfinished: true }, once),
  );
  const clean = useMutation(trpc.cleanup.clean.mutationOptions());

  if (clean.data) {
    return (
      <Dialog
        title="Cleaned up"
        description={`Deleted ${amountOf(clean.data)}.`}
        onClose={onClose}
        footer={
          <>
            <ButtonLink href="/admin/audit?action=cleaned">See it in the audit log</ButtonLink>
            <Button variant="primary" onClick={onClose}>
              Done
            </Button>
          </>
        }
      >
        {clean.data.courses.length > 0 && <Courses {...clean.data} />}
      </Dialog>
    );
  }

  const atStake = all.data && unfinishedCost(all.data.total);
  const isChoice = Boolean(atStake) || all.data?.courses.some(({ endsResume }) => endsResume) === true;
  const choice = { olderThanDays, spareUnfinished: isChoice && spareUnfinished };
  const preview = choice.spareUnfinished ? sparing : all;
  const found = preview.data?.courses.length ? preview.data : undefined;
  const cost = found && unfinishedCost(found.total);
  const ended = found?.courses.filter(({ endsResume }) => endsResume).length;
  const left = isChoice ? "Only unfinished work is left." : "There is nothing to clean.";
  const nothing = preview.data ? left : "Working out what would go…";
  return (
    <ConfirmDialog
      title="Clean up recovery state"
      description={
        found ? `Deletes ${amountOf(found)}. ${wordsForAll(found.courses).survivesCleanup}` : nothing
      }
      onClose={onClose}
      confirm="Clean up"
      disabledBecause={!found && nothing}
      mutation={clean}
      onConfirm={() => clean.mutate({ slugs: found?.courses.map(({ slug }) => slug) ?? [], ...choice })}
    >
      {isChoice && (
        <Checkbox
          label={`Also discard unfinished work${atStake ? ` (${atStake})` : ""}`}
          hint="That is what stopped runs would resume from."
          checked={!spareUnfinished}
          onChange={(event) => setSpareUnfinished(!event.target.checked)}
        />
      )}
      {cost && (
        <Notice tone="warn" title={`Discards ${cost} of unfinished work`}>
          A resume pays for it again, and it counts as waste.
        </Notice>
      )}
      {Boolean(ended) && (
        <Notice tone="warn" title={`${count(ended ?? 0, "run")} can then only be started fresh`}>
          A workflow has only its steps to go by, so a fresh start repeats every one of them.
        </Notice>
      )}
      {found && <Courses {...found} />}
      <ErrorNotice error={preview.error} onRetry={preview.refetch} />
    </ConfirmDialog>
  );
}

function amountOf({ total, courses }: Cleanup): string {
  return `${formatBytes(total.bytes)} from ${countWorkspaces(courses)}`;
}

function Courses({ courses }: Cleanup) {
  return (
    <LongList items={courses} first={20} label="What goes" className="divide-y rounded-lg border">
      {({ slug, summary }) => (
        <li key={slug} className="px-3 py-2">
          <p className="font-medium">{slug}</p>
          <p className="text-muted text-xs">{summary}</p>
        </li>
      )}
    </LongList>
  );
}
