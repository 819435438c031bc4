import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Form, TextField } from "./fields.tsx";
import { ErrorNotice } from "./notice.tsx";

interface AskingProps extends Omit<ComponentProps<typeof Dialog>, "footer"> {
  /** The main button's words, which name the act. */
  confirm: ReactNode;
  cancel?: string;
  disabledBecause?: string | false | undefined;
  /** What confirming sets going. Its error is shown last, and the dialog stays open for another try. */
  mutation?: { isPending: boolean; error?: unknown };
  /** Why it cannot be closed just now. */
  staysBecause?: string | false;
  /** The change is made, and the dialog stays open to show what came of it. */
  done?: boolean;
}

function Asking({
  confirm,
  cancel = "Cancel",
  disabledBecause,
  mutation,
  staysBecause,
  done,
  button,
  children,
  onClose,
  ...dialog
}: AskingProps & { button: ComponentProps<typeof Button> }) {
  return (
    <Dialog
      {...dialog}
      onClose={() => staysBecause || onClose()}
      footer={
        <>
          <Button onClick={onClose} disabledBecause={staysBecause}>
            {done ? "Done" : cancel}
          </Button>
          {!done && (
            <Button
              {...button}
              variant="primary"
              busy={mutation?.isPending}
              disabledBecause={disabledBecause}
            >
              {confirm}
            </Button>
          )}
        </>
      }
    >
      {children}
      <ErrorNotice error={mutation?.error} />
    </Dialog>
  );
}

/** Asks before one change. */
export function ConfirmDialog({ onConfirm, ...dialog }: AskingProps & { onConfirm(): void }) {
  return <Asking {...dialog} button={{ onClick: onConfirm }} />;
}

type FormDialogProps = AskingProps & Pick<ComponentProps<typeof Form>, "onSubmit">;

/** The same around a form, so that Enter confirms and the browser checks its fields. */
export function FormDialog({ onSubmit, children, ...dialog }: FormDialogProps) {
  const form = useId();
  return (
    <Asking {...dialog} button={{ type: "submit", form }}>
      {dialog.done ? (
        children
      ) : (
        <Form id={form} onSubmit={onSubmit}>
          {children}
        </Form>
      )}
    </Asking>
  );
}

interface TextDialogProps extends AskingProps {
  label: string;
  hint: string;
  initial: string;
  required?: boolean;
  onSubmit(text: string): void;
}

/** Asks for one name. */
export function TextDialog({ label, hint, initial, required, onSubmit, ...dialog }: TextDialogProps) {
  const [text, setText] = useState(initial);
  return (
    <FormDialog
      {...dialog}
      disabledBecause={required && !text.trim() && "Give it a name first."}
      onSubmit={() => onSubmit(text.trim())}
    >
      <TextField
        {...{ label, hint }}
        data-autofocus
        dir="auto"
        maxLength={200}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </FormDialog>
  );
}
