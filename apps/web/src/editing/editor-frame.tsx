import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTRPCClient } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import { useSlug } from "@/course/use-course.ts";
import { type OpenDocument, viewPath } from "@/document/open-document.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { LeaveGuard } from "@/ui/leave-guard.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { ConflictDialog } from "./conflict-dialog.tsx";
import { changeSince, type Unsaved, useKeepUnsaved } from "./unsaved.ts";
import { RestoredNotice } from "./unsaved-notices.tsx";

export interface Editing {
  /** The document as it was when the editor opened. */
  opened: OpenDocument;
  /** Where this browser keeps the unsaved typing, and what was there when the editor opened. */
  unsavedKey: string;
  unsaved: Unsaved | undefined;
  /** Drops the unsaved typing, and opens this revision. `mine` is left on the page to copy from. */
  onStartOver(from: OpenDocument, mine?: string): void;
}

interface EditorFrameProps {
  editing: Editing;
  /** All that the editor needs to go on after a reload, as JSON. It finds that again in `editing.unsaved`. */
  state: unknown;
  /** The edit as text, and any revision in the same form: a conflict shows the two side by side. */
  mine: string;
  textOf(doc: OpenDocument): string;
  changed: boolean;
  /** Why it cannot be saved as it stands. */
  problem: string | undefined;
  /** Saves the edit on top of the given revision. */
  save(over: OpenDocument): Promise<unknown>;
  /** A button of the editor's own, beside Cancel and Save. */
  extra?: ReactNode;
  /** What the editor must ask before a save. It stays in view with the buttons. */
  question?: ReactNode;
  children: ReactNode;
}

/** What every editor shares: saving, conflicts, and not losing unsaved changes. */
export function EditorFrame({
  editing,
  state,
  mine,
  textOf,
  changed,
  problem,
  save,
  extra,
  question,
  children,
}: EditorFrameProps) {
  const [slug, router, api] = [useSlug(), useRouter(), useTRPCClient()];
  const { opened, unsavedKey } = editing;
  /** Typing from before a reload, for as long as any of it is left. */
  const [restored, setRestored] = useState(editing.unsaved);
  if (restored && !changed) setRestored(undefined);
  const missed = restored && changeSince(opened, restored);
  const [theirs, setTheirs] = useState<OpenDocument>();
  const saving = useMutation({
    /** Resolves to somebody else's revision, if that was in the way. */
    async mutationFn(over: OpenDocument) {
      try {
        await save(over);
        return undefined;
      } catch (error) {
        if (explainError(error).reason !== "edit-conflict") throw error;
        return api.document.get.query({ slug, documentId: opened.documentId });
      }
    },
  });
  const saved = saving.isSuccess && saving.data === undefined;
  const busy = saving.isPending || saved;
  const blocked = problem ?? (!changed && "Nothing has changed yet.");
  const saveOver = (over: OpenDocument) =>
    saving.mutate(over, {
      onSettled: (conflict) => setTheirs(conflict),
      onSuccess: (conflict) => conflict ?? router.replace(viewPath(slug, opened, "read")),
    });
  // A copy, since an editor knows by that that its edit began from another revision.
  const compare = () => setTheirs({ ...opened });
  const saveNow = () => (missed ? compare() : saveOver(opened));
  const isUnsaved = changed && !saved;
  const isKept = useKeepUnsaved(
    unsavedKey,
    missed ? restored.base : opened.base,
    isUnsaved ? state : undefined,
  );

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== "s" || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    if (!blocked && !busy && !theirs) saveNow();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  return (
    <div className="space-y-3 **:scroll-mb-24">
      {restored && (
        <RestoredNotice
          unsaved={restored}
          change={missed}
          onCompare={compare}
          onDiscard={() => editing.onStartOver(opened)}
        />
      )}
      {/* Anything typed while the save is under way would not be in it. */}
      <fieldset disabled={busy} inert={busy} className="min-w-0">
        {children}
      </fieldset>
      <div className="sticky bottom-0 z-10 space-y-2 rounded-t-xl bg-paper pb-3">
        {question}
        <ErrorNotice error={saving.error} className="shadow-lg" />
        <div className="card flex items-center gap-2 py-2 pr-2 pl-4 shadow-lg">
          <p role="status" className="flex min-w-0 flex-1 items-center gap-2 text-[13px] text-muted">
            {changed && <span className="size-2 shrink-0 rounded-full bg-fold" />}
            {changed
              ? (problem ??
                (isKept
                  ? "Unsaved changes"
                  : "Unsaved changes, which this browser cannot keep through a reload"))
              : "No changes yet"}
          </p>
          {extra}
          <ButtonLink href={viewPath(slug, opened, "read")}>Cancel</ButtonLink>
          <Button
            variant="primary"
            aria-keyshortcuts="Control+S Meta+S"
            busy={busy}
            disabledBecause={blocked}
            onClick={saveNow}
          >
            Save
          </Button>
        </div>
      </div>
      {isUnsaved && <LeaveGuard onDiscard={() => editing.onStartOver(opened)} />}
      {theirs && (
        <ConflictDialog
          key={theirs.base}
          {...{ theirs, mine, busy }}
          theirText={textOf(theirs)}
          onTakeTheirs={() => editing.onStartOver(theirs, mine)}
          onSaveOver={() => saveOver(theirs)}
          onClose={() => setTheirs(undefined)}
        />
      )}
    </div>
  );
}
