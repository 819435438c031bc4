import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { entrance } from "./entrance.ts";
import { Form, NewPasswordField } from "./form.tsx";

export function PasswordDialog({ email, onClose }: { email: string; onClose(): void }) {
  const form = useId();
  const change = useMutation({
    mutationFn: (input: { current: string; password: string }) => entrance.changePassword.mutate(input),
  });
  return (
    <Dialog
      title="Change password"
      description="You stay signed in here, and are signed out everywhere else. Your API tokens keep working."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{change.isSuccess ? "Done" : "Cancel"}</Button>
          {!change.isSuccess && (
            <Button variant="primary" type="submit" form={form} busy={change.isPending}>
              Change password
            </Button>
          )}
        </>
      }
    >
      {change.isSuccess ? (
        <Notice tone="good" title="Your password has been changed." />
      ) : (
        <Form
          id={form}
          onSubmit={(field) => change.mutate({ current: field("current"), password: field("password") })}
        >
          <input hidden readOnly autoComplete="username" value={email} />
          <TextField
            label="Present password"
            name="current"
            type="password"
            autoComplete="current-password"
            required
            data-autofocus
          />
          <NewPasswordField label="New password" />
          <ErrorNotice error={change.error} />
        </Form>
      )}
    </Dialog>
  );
}
