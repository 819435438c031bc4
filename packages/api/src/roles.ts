import { DogearError } from "@dogear/errors";

/** Each may do all that the ones before it may. */
export const ROLES = ["viewer", "editor", "admin"] as const;
export type Role = (typeof ROLES)[number];

export function mayActAs(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export function lowerOf(one: Role, other: Role): Role {
  return mayActAs(one, other) ? other : one;
}

/** What a role may decide about money. */
export function authorityOf(role: Role) {
  return { mayRaiseBudget: role === "admin" };
}

export function onlyFor(needed: Role): DogearError {
  return new DogearError({
    kind: "forbidden",
    code: "forbidden",
    message: `Only ${needed === "admin" ? "an admin" : "an editor or an admin"} can do that.`,
    hint: "Ask an admin to change your role.",
  });
}
