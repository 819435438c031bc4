import type { Outputs } from "@dogear/api";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { ArchiveRestore, CircleMinus, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { useSlug, useWorkspace } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { wordsFor } from "@/course/workspace-kinds.ts";
import { countByKind, list } from "@/format/words.ts";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Checkbox } from "@/ui/fields.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { type Checkpoint, holdings, titleOf } from "./describe-checkpoint.ts";

export type Restored = Outputs["checkpoint"]["restore"];

const EFFECTS = [
  { effect: "put-back", icon: ArchiveRestore, title: "Put back", about: "As at that checkpoint." },
  { effect: "taken-away", icon: CircleMinus, title: "Taken away", about: "The text stays in the history." },
  { effect: "kept", icon: ShieldCheck, title: "Kept", about: "A person has made changes since." },
] as const;

/** Not "unused": a pasted image and the cover are among them. */
const OTHER_FILES = { noun: "other file", plural: "other files" };

interface RestoreDialogProps {
  checkpoint: Checkpoint;
  onClose(): void;
  onRestored(restored: Restored): void;
}

export function RestoreDialog({ checkpoint, onClose, onRestored }: RestoreDialogProps) {
  const trpc = useTRPC();
  const [discardEdits, setDiscardEdits] = useState(false);
  const request = { slug: useSlug(), number: checkpoint.number, discardEdits };
  const restore = useMutation(trpc.checkpoint.restore.mutationOptions());
  const preview = useQuery(
    trpc.checkpoint.preview.queryOptions(request, {
      placeholderData: keepPreviousData,
      gcTime: 0,
      enabled: !restore.isPending,
    }),
  );
  useRefetchOnProgress(preview.refetch, preview.isFetching || restore.isPending);
  const { hasFiles, isRunning, restoring } = wordsFor(useWorkspace());
  const changes = preview.data && (hasFiles ? preview.data.changes : []);
  const notReady = preview.error
    ? "Its effect could not be worked out."
    : (!changes || preview.isPlaceholderData) && "Working out what would change.";
  const onSuccess = (restored: Restored) => {
    onClose();
    onRestored(restored);
  };

  return (
    <ConfirmDialog
      title={`Go back to checkpoint ${checkpoint.number}`}
      description={`“${titleOf(checkpoint)}”, with ${holdings(checkpoint)}. Going back is free, and you can undo it.`}
      onClose={onClose}
      confirm={preview.data?.stopsRun ? "Stop and restore" : "Restore"}
      disabledBecause={notReady}
      mutation={{ isPending: restore.isPending }}
      onConfirm={() => restore.mutate(request, { onSuccess })}
    >
      <ErrorNotice error={restore.error ?? preview.error} />
      {preview.isPending && <Loading>Working out what would change…</Loading>}
      {preview.data?.stopsRun && <Notice tone="warn">{isRunning} now. Restoring stops that first.</Notice>}
      {preview.data?.draftsNote && <Notice tone="warn">{preview.data.draftsNote}</Notice>}
      {preview.data?.budgetNote && <Notice>{preview.data.budgetNote}</Notice>}
      {(discardEdits || changes?.some(({ effect }) => effect === "kept")) && (
        <Checkbox
          label="Also discard the edits made since"
          hint="Their text stays in each document's history."
          className="rounded-lg border p-3"
          checked={discardEdits}
          onChange={({ target }) => setDiscardEdits(target.checked)}
        />
      )}
      {restoring && <Notice title={restoring.title}>{restoring.text}</Notice>}
      {hasFiles && changes?.length === 0 && <Notice>No file changes: they are all as they were then.</Notice>}
      {EFFECTS.map(({ effect, icon: Icon, title, about }) => {
        const affected = (changes ?? []).filter((change) => change.effect === effect);
        const paths = affected.toSorted(lessonsFirst).map(({ path }) => path);
        if (paths.length === 0) return null;
        return (
          <section key={effect} className="flex gap-2.5">
            <Icon className="mt-0.5 size-4 shrink-0 text-muted" />
            <div className="min-w-0 flex-1">
              <h3 className="font-semibold">
                {title}:{" "}
                {list(
                  countByKind(
                    affected.map((each) => (each.kind === "file" ? { ...each, ...OTHER_FILES } : each)),
                  ),
                )}
              </h3>
              <p className="text-[13px]">{about}</p>
              <LongList
                label={title}
                items={paths}
                first={4}
                className="wrap-anywhere mt-1 space-y-0.5 text-[13px] text-muted"
              >
                {(path) => <li key={path}>{path}</li>}
              </LongList>
            </div>
          </section>
        );
      })}
    </ConfirmDialog>
  );
}

const inFileOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Only the first few are shown, and lessons are what people look for. */
function lessonsFirst(a: { kind: string; path: string }, b: { kind: string; path: string }): number {
  return Number(b.kind === "lesson") - Number(a.kind === "lesson") || inFileOrder(a.path, b.path);
}
