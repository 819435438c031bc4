import { PASSWORD_LENGTH } from "@dogear/api/limits";
import { mayActAs, ROLES, type Role } from "@dogear/api/roles";
import type { ReactNode } from "react";
import { TextField } from "@/ui/fields.tsx";
import { RadioList } from "@/ui/radio-list.tsx";
import { ROLE_WORDS } from "./use-me.ts";

interface FormProps {
  id?: string;
  /** Given a way to read each field by its name. */
  onSubmit(field: (name: string) => string): void;
  children: ReactNode;
}

export function Form({ id, onSubmit, children }: FormProps) {
  return (
    <form
      id={id}
      method="post"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""));
      }}
    >
      {children}
    </form>
  );
}

export function NewPasswordField({ label }: { label: string }) {
  return (
    <TextField
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      required
      minLength={PASSWORD_LENGTH.least}
      maxLength={PASSWORD_LENGTH.most}
      hint={`At least ${PASSWORD_LENGTH.least} characters. A few unrelated words make a good one.`}
    />
  );
}

interface RoleFieldProps {
  value: Role;
  onChange(role: Role): void;
  highest?: Role;
}

export function RoleField({ value, onChange, highest = "admin" }: RoleFieldProps) {
  const choices = ROLES.filter((role) => mayActAs(highest, role)).map((role) => ({
    ...ROLE_WORDS[role],
    value: role,
  }));
  return <RadioList legend="Role" {...{ choices, value, onChange }} />;
}
