"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Bookmark, Pin } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { pathOf } from "@/course/paths.ts";
import { useSlug, useWorkspace } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { nounOf, wordsFor } from "@/course/workspace-kinds.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { TextDialog } from "@/ui/confirm-dialog.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { Segments } from "@/ui/segments.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { CheckpointList } from "./checkpoint-list.tsx";
import type { Action } from "./checkpoint-row.tsx";
import { type Checkpoint, isMarked, whatHappened } from "./describe-checkpoint.ts";
import { ForkDialog } from "./fork-dialog.tsx";
import { RestoreDialog, type Restored } from "./restore-dialog.tsx";
import { UndoBar } from "./undo-bar.tsx";

const FILTERS = [
  { id: "all", label: "All", keeps: () => true },
  { id: "milestones", label: "Milestones", keeps: ({ kind }: Checkpoint) => kind === "milestone" },
  { id: "marked", label: "Named or pinned", keeps: isMarked },
] as const;

export function CheckpointMenu() {
  const workspace = useWorkspace();
  const { slug } = workspace;
  const noun = nounOf(workspace);
  const params = useSearchParams();
  const { data, error, refetch, isFetching } = useQuery(useTRPC().checkpoint.list.queryOptions({ slug }));
  const all: Checkpoint[] | undefined = data;
  useRefetchOnProgress(refetch, isFetching);
  const [open, setOpen] = useState<{ action: Action; checkpoint: Checkpoint }>();
  const [restored, setRestored] = useState<Restored>();
  const [withMoves, setWithMoves] = useState(params.has("moves"));
  const [withTurns, setWithTurns] = useState(params.has("turns"));

  if (!all) return <NotLoaded error={error} onRetry={refetch} />;
  if (all.length === 0) {
    return (
      <EmptyState
        icon={Bookmark}
        title="No checkpoints yet"
        action={<ButtonLink href={pathOf(workspace)}>Go to the {noun}</ButtonLink>}
      >
        {wordsFor(workspace).noCheckpoints}
      </EmptyState>
    );
  }

  const filter = FILTERS.find(({ id }) => id === params.get("show")) ?? FILTERS[0];
  const address = (show: string, moves = withMoves, turns = withTurns) =>
    `?show=${show}${moves ? "&moves" : ""}${turns ? "&turns" : ""}`;
  const foldable = (kind: Checkpoint["kind"]) => all.filter((each) => each.kind === kind && !isMarked(each));
  const [moves, turns] = [foldable("move"), wordsFor(workspace).foldsTurns ? foldable("turn") : []];
  const folded = new Set([...(withMoves ? [] : moves), ...(withTurns ? [] : turns)]);
  const offered = all.filter((each) => !folded.has(each));
  const shown = offered.filter(filter.keeps);
  const onClose = () => setOpen(undefined);

  return (
    <div className="space-y-4">
      <p className="text-muted">
        Each checkpoint is the {noun} as it once was. <b className="font-medium text-ink">Restore</b> goes
        back to it, and can be undone. <b className="font-medium text-ink">Fork</b> copies it into a new{" "}
        {noun}. Both are free.
      </p>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Segments
          label="Show"
          segments={FILTERS.map(({ id, label, keeps }) => ({
            label,
            href: address(id),
            current: id === filter.id,
            count: offered.filter(keeps).length,
          }))}
        />
        {turns.length > 0 && (
          <Checkbox
            label={`Include each turn of a conversation (${turns.length})`}
            className="text-muted"
            checked={withTurns}
            onChange={({ target }) => {
              setWithTurns(target.checked);
              history.replaceState(null, "", address(filter.id, withMoves, target.checked));
            }}
          />
        )}
        {moves.length > 0 && (
          <Checkbox
            label={`Include starts, pauses and changes of stage (${moves.length})`}
            className="text-muted"
            checked={withMoves}
            onChange={({ target }) => {
              setWithMoves(target.checked);
              history.replaceState(null, "", address(filter.id, target.checked));
            }}
          />
        )}
      </div>
      {shown.length > 0 ? (
        <CheckpointList
          key={address(filter.id)}
          checkpoints={shown}
          onOpen={(action, checkpoint) => setOpen({ action, checkpoint })}
        />
      ) : (
        <EmptyState
          icon={Pin}
          title="None of those yet"
          action={<ButtonLink href={address("all")}>Show all checkpoints</ButtonLink>}
        >
          {filter.id === "marked"
            ? "Name or pin a checkpoint to find it here, and to keep it for good."
            : `They appear as the ${noun} goes on.`}
        </EmptyState>
      )}
      {restored && <UndoBar key={restored.undo} restored={restored} onClose={() => setRestored(undefined)} />}
      {open?.action === "name" && <NameDialog checkpoint={open.checkpoint} onClose={onClose} />}
      {open?.action === "fork" && <ForkDialog checkpoint={open.checkpoint} onClose={onClose} />}
      {open?.action === "restore" && (
        <RestoreDialog checkpoint={open.checkpoint} onClose={onClose} onRestored={setRestored} />
      )}
    </div>
  );
}

function NameDialog({ checkpoint, onClose }: { checkpoint: Checkpoint; onClose(): void }) {
  const slug = useSlug();
  const mark = useMutation(useTRPC().checkpoint.mark.mutationOptions());
  const { number, name } = checkpoint;
  return (
    <TextDialog
      title={`Name checkpoint ${number}`}
      description={`${whatHappened(checkpoint)}. A checkpoint with a name is kept for good.`}
      label="Name"
      hint={name ? "Leave it empty to take the name off." : "Such as “Before the new voice”."}
      initial={name ?? ""}
      confirm="Save"
      mutation={mark}
      onSubmit={(text) => mark.mutate({ slug, number, name: text || null }, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}
