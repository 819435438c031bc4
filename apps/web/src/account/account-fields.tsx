import { PASSWORD_LENGTH } from "@dogear/api/limits";
import { mayActAs, ROLES, type Role } from "@dogear/api/roles";
import { TextField } from "@/ui/fields.tsx";
import { RadioList } from "@/ui/radio-list.tsx";
import { ROLE_WORDS } from "./use-me.ts";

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
