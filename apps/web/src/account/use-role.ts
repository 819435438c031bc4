"use client";

import { mayActAs, type Role } from "@dogear/api/roles";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";

/** Undefined until it is known. This only shapes the page: the server checks the role at every call. */
export function useRole(): Role | undefined {
  return useQuery(useTRPC().me.get.queryOptions(undefined, { staleTime: 30_000 })).data?.role;
}

export function useMayEdit(): boolean {
  return mayActAs(useRole() ?? "viewer", "editor");
}

/** For the `disabledBecause` of a button that changes something. */
export function useViewOnlyReason(): string | undefined {
  return useRole() === "viewer" ? "Viewers can only watch. Ask an admin to make you an editor." : undefined;
}
