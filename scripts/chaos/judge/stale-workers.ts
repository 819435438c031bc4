import { courseNumberOf } from "../courses.ts";
import type { Evidence } from "../evidence.ts";
import { senderOf } from "../provider.ts";
import type { Write } from "../witness.ts";

/**
 * Rows whose epoch is older than one already in the log before them. An attempt is stamped with the
 * workspace's epoch whoever sends it, so work sent by any process but the lease's holder counts as well.
 */
export function staleWrites({ writes }: Evidence): string[] {
  const log = writes.filter((write): write is Write & { position: number } => write.position !== null);
  const newest = new Map<string, number>();
  return log
    .sort((a, b) => a.position - b.position)
    .flatMap(({ workspaceId, table, position, epoch, writer, holder }) => {
      const before = newest.get(workspaceId) ?? 0;
      newest.set(workspaceId, Math.max(before, epoch));
      const what = `${writer} wrote to ${table} at position ${position}`;
      if (epoch < before) return `${what} with epoch ${epoch}, after epoch ${before}.`;
      // Claims and people add events without holding a lease.
      return table !== "event" && writer !== holder
        ? `${what} while ${holder ?? "nobody"} held the lease.`
        : [];
    });
}

/** Requests that arrived after another worker had taken their run. A database cannot fence a socket. */
export function staleRequests({ courses, requests, writes }: Evidence): string[] {
  const workspaces = new Map(courses.map(({ plan, ref }) => [plan.number, ref?.id]));
  const leases = writes.filter(({ table }) => table === "lease");
  return requests.flatMap((request) => {
    const workspace = workspaces.get(courseNumberOf(request));
    const lease = leases.findLast(
      ({ workspaceId, at }) => workspaceId === workspace && at < request.startedAt + 1,
    );
    if (!lease || lease.writer === senderOf(request)) return [];
    const lateMs = Math.round(request.startedAt - lease.at);
    return `${senderOf(request)} sent "${request.subject}" ${lateMs} ms after ${lease.writer} took the run.`;
  });
}
