import { useMutation } from "@tanstack/react-query";
import { Pause } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

interface PauseButtonProps {
  slug: string;
  stopping: boolean;
  size?: "small";
  className?: string;
}

/** It asks nothing first: a pause loses nothing, and every second of asking would be paid for. */
export function PauseButton({ slug, stopping, ...look }: PauseButtonProps) {
  const pause = useMutation(useTRPC().run.pause.mutationOptions());
  const busy = stopping || pause.isPending;
  return (
    <>
      <EditorButton
        {...look}
        busy={busy}
        title="Stops within seconds, and keeps every word so far."
        onClick={() => pause.mutate({ slug })}
      >
        <Pause />
        {busy ? "Saving…" : "Pause"}
      </EditorButton>
      {pause.error && (
        <Dialog title="It was not paused" description="It may still be writing." onClose={pause.reset}>
          <ErrorNotice error={pause.error} onRetry={() => pause.mutate({ slug })} />
        </Dialog>
      )}
    </>
  );
}

interface CancelDialogProps {
  slug: string;
  /** What it has finished, if anything. */
  keeps: string | false;
  onClose(): void;
}

export function CancelDialog({ slug, keeps, onClose }: CancelDialogProps) {
  const cancel = useMutation(useTRPC().run.cancel.mutationOptions({ onSuccess: onClose }));
  return (
    <ConfirmDialog
      title="Cancel this run"
      description={`Keeps ${keeps ? `${keeps} and ` : ""}every draft, and spends nothing more. It will not go on by itself, but you can still resume it.`}
      onClose={onClose}
      cancel="Leave it"
      confirm="Cancel the run"
      mutation={cancel}
      onConfirm={() => cancel.mutate({ slug })}
    />
  );
}
