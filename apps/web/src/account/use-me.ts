import type { Outputs } from "@dogear/api";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";

export type Me = Outputs["me"]["get"];

export function useMe(options: { enabled?: boolean; refetchInterval?: number } = {}) {
  return useQuery(useTRPC().me.get.queryOptions(undefined, { staleTime: 10_000, ...options }));
}
