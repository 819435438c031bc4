import { useId, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { TextField } from "./fields.tsx";
import { ErrorNotice } from "./notice.tsx";

interface TextDialogProps {
  title: string;
  description: string;
  label: string;
  hint: string;
  initial: string;
  required?: boolean;
  action: string;
  busy: boolean;
  error: unknown;
  onSubmit(text: string): void;
  onClose(): void;
}

/** Asks for one name. Enter confirms. */
export function TextDialog({
  label,
  hint,
  initial,
  required,
  action,
  busy,
  error,
  onSubmit,
  ...dialog
}: TextDialogProps) {
  const form = useId();
  const [text, setText] = useState(initial);
  return (
    <Dialog
      {...dialog}
      footer={
        <>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button
            type="submit"
            form={form}
            variant="primary"
            busy={busy}
            disabledBecause={required && !text.trim() && "Give it a name first."}
          >
            {action}
          </Button>
        </>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit(text.trim());
        }}
      >
        <TextField
          {...{ label, hint }}
          data-autofocus
          dir="auto"
          maxLength={200}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </form>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
