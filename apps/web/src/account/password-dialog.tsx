import { useMutation } from "@tanstack/react-query";
import { FormDialog } from "@/ui/confirm-dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { Notice } from "@/ui/notice.tsx";
import { NewPasswordField } from "./account-fields.tsx";
import { entrance } from "./entrance.ts";

export function PasswordDialog({ email, onClose }: { email: string; onClose(): void }) {
  const change = useMutation({
    mutationFn: (input: { current: string; password: string }) => entrance.changePassword.mutate(input),
  });
  return (
    <FormDialog
      title="Change password"
      description="You stay signed in here, and are signed out everywhere else. Your API tokens keep working."
      onClose={onClose}
      confirm="Change password"
      done={change.isSuccess}
      mutation={change}
      onSubmit={(field) => change.mutate({ current: field("current"), password: field("password") })}
    >
      {change.isSuccess ? (
        <Notice tone="good" title="Your password has been changed." />
      ) : (
        <>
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
        </>
      )}
    </FormDialog>
  );
}
