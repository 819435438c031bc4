import { useMutation } from "@tanstack/react-query";
import { Pause } from "lucide-react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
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
