import { mayActAs, ROLES, type Role } from "@dogear/api/roles";
import { useId } from "react";
import { ROLE_WORDS } from "./role-words.ts";

interface RoleFieldProps {
  value: Role;
  onChange(role: Role): void;
  highest?: Role;
}

export function RoleField({ value, onChange, highest = "admin" }: RoleFieldProps) {
  const group = useId();
  return (
    <fieldset>
      <legend className="mb-1.5 font-medium">Role</legend>
      <div className="divide-y overflow-hidden rounded-lg border border-line-strong">
        {ROLES.filter((role) => mayActAs(highest, role)).map((role) => (
          <label key={role} className="flex cursor-pointer gap-2.5 px-3 py-2 has-checked:bg-accent-soft">
            <input
              type="radio"
              name={group}
              checked={role === value}
              onChange={() => onChange(role)}
              className="mt-0.5 size-4 shrink-0"
            />
            <span>
              <span className="font-medium">{ROLE_WORDS[role].label}</span>
              <span className="block text-muted text-xs">{ROLE_WORDS[role].meaning}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
