import { mayActAs, ROLES, type Role } from "@dogear/api/roles";
import { RadioList } from "@/ui/radio-list.tsx";
import { ROLE_WORDS } from "./use-me.ts";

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
