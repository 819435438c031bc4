import { useMutation } from "@tanstack/react-query";
import { Undo2, X } from "lucide-react";
import { useEffect } from "react";
import { useTRPC } from "@/api/client.tsx";
import { useWorkspace } from "@/course/use-course.ts";
import { nounOf, wordsFor } from "@/course/workspace-kinds.ts";
import { count } from "@/format/words.ts";
import { isAtWork } from "@/start/next-move.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import type { Restored } from "./restore-dialog.tsx";

export function UndoBar({ restored, onClose }: { restored: Restored; onClose(): void }) {
  const workspace = useWorkspace();
  const { slug, status } = workspace;
  const undo = useMutation(useTRPC().checkpoint.restore.mutationOptions());
  const changed = restored.changes.filter(({ effect }) => effect !== "kept").length;
  // Once writing goes on, undoing would stop it and take new work away, which calls for the preview.
  const resumed = isAtWork({ status });
  useEffect(() => {
    if (resumed) onClose();
  }, [resumed, onClose]);

  return (
    <div className="sticky bottom-4 z-10 mx-auto max-w-2xl space-y-2">
      <ErrorNotice error={undo.error} />
      <Notice
        tone="good"
        className="shadow-lg"
        title={undo.isSuccess ? "Undone" : `Went back to checkpoint ${restored.number}`}
        action={
          <>
            {!undo.isSuccess && (
              <Button busy={undo.isPending} onClick={() => undo.mutate({ slug, number: restored.undo })}>
                <Undo2 /> Undo
              </Button>
            )}
            <Button variant="quiet" size="icon" aria-label="Dismiss" onClick={onClose}>
              <X />
            </Button>
          </>
        }
      >
        {undo.isSuccess
          ? `The ${nounOf(workspace)} is as it was before you went back.`
          : `${wordsFor(workspace).hasFiles ? `${count(changed, "file")} changed. ` : ""}What you had is kept as checkpoint ${restored.undo}.`}
      </Notice>
    </div>
  );
}
