import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { ErrorNotice } from "./notice.tsx";

interface ConfirmDialogProps extends Omit<ComponentProps<typeof Dialog>, "footer"> {
  /** The main button's words, which name the act. */
  confirm: ReactNode;
  cancel?: string;
  disabledBecause?: string | false | undefined;
  /** What `onConfirm` sets going. Its error is shown last, and the dialog stays open for another try. */
  mutation: { isPending: boolean; error: ComponentProps<typeof ErrorNotice>["error"] };
  onConfirm(): void;
}

/** Asks before one change. */
export function ConfirmDialog({
  confirm,
  cancel = "Cancel",
  disabledBecause,
  mutation,
  onConfirm,
  children,
  ...dialog
}: ConfirmDialogProps) {
  return (
    <Dialog
      {...dialog}
      footer={
        <>
          <Button onClick={dialog.onClose}>{cancel}</Button>
          <Button
            variant="primary"
            busy={mutation.isPending}
            disabledBecause={disabledBecause}
            onClick={onConfirm}
          >
            {confirm}
          </Button>
        </>
      }
    >
      {children}
      <ErrorNotice error={mutation.error} />
    </Dialog>
  );
}
