import { useMutation } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";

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
