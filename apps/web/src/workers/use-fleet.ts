import type { Outputs } from "@dogear/api";
import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { LIVE } from "@/live/connection-status.tsx";

export type Worker = Outputs["worker"]["list"]["workers"][number];

/** Polled, because a worker that dies announces nothing. */
export function useFleet() {
  return useQuery(useTRPC().worker.list.queryOptions(undefined, { refetchInterval: 2000, meta: LIVE }));
}
