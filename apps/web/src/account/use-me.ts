"use client";

import type { Outputs } from "@dogear/api";
import { mayActAs, type Role } from "@dogear/api/roles";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";

export type Me = Outputs["me"]["get"];

export function useMe(options: { enabled?: boolean; refetchInterval?: number } = {}) {
  return useQuery(useTRPC().me.get.queryOptions(undefined, { staleTime: 10_000, ...options }));
}

/** This only shapes the page: the server checks the role at every call. */
export function useRole(): Role | undefined {
  return useMe().data?.role;
}

export function useMayEdit(): boolean {
  return mayActAs(useRole() ?? "viewer", "editor");
}

/** For the `disabledBecause` of a button that changes something. */
export function useViewOnlyReason(): string | undefined {
  return useMayEdit() ? undefined : "Viewers can only read and comment. Ask an admin to make you an editor.";
}

export const ROLE_WORDS: Record<Role, { label: string; noun: string; meaning: string }> = {
  viewer: { label: "Viewer", noun: "a viewer", meaning: "Watches, reads and comments on every course." },
  editor: {
    label: "Editor",
    noun: "an editor",
    meaning: "Also edits, starts, resumes and restores courses, which spends money.",
  },
  admin: { label: "Admin", noun: "an admin", meaning: "Also manages people, settings and cleanup." },
};
