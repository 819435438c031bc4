"use client";

import { mayActAs, type Role } from "@dogear/api/roles";
import { useMe } from "./use-me.ts";

/** This only shapes the page: the server checks the role at every call. */
export function useRole(): Role | undefined {
  return useMe().data?.role;
}

export function useMayEdit(): boolean {
  return mayActAs(useRole() ?? "viewer", "editor");
}

/** For the `disabledBecause` of a button that changes something. */
export function useViewOnlyReason(): string | undefined {
  return useMayEdit() ? undefined : "Viewers can only watch. Ask an admin to make you an editor.";
}
