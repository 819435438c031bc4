import { Activity, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { pathOf } from "@/course/paths.ts";
import { ForkBadge } from "@/course/status.tsx";
import { countWorkspaces } from "@/course/workspace-kinds.ts";
import { formatDateTime, formatSeconds } from "@/format/time.ts";
import { capitalise, count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { Link } from "@/ui/link.tsx";
import type { Worker } from "./use-fleet.ts";

export function WorkerCard({ worker }: { worker: Worker }) {
  const { name, alive, runs, services, startedAt, heardAt, silentSeconds } = worker;
  const calls = runs.reduce((sum, run) => sum + run.callsInFlight, 0);
  return (
    <li className="card">
      <div className="p-4 sm:px-5">
        <div className="flex items-start justify-between gap-3">
          <h3 className="min-w-0 font-semibold">{capitalise(name.replace(/^the /, ""))}</h3>
          {alive ? (
            <Badge tone={runs.length > 0 ? "accent" : "good"}>
              <Activity />
              {runs.length > 0 ? "Writing" : "Ready"}
            </Badge>
          ) : (
            <Badge>
              <Unplug />
              Lost
            </Badge>
          )}
        </div>
        <dl className="mt-3 grid grid-cols-2 gap-x-6 gap-y-3 sm:grid-cols-4">
          <Fact label="Last heartbeat">
            <time dateTime={heardAt} title={formatDateTime(heardAt)}>
              {formatSeconds(Math.ceil(silentSeconds))} ago
            </time>
          </Fact>
          <Fact label="Started">
            <time dateTime={startedAt}>{formatDateTime(startedAt)}</time>
          </Fact>
          <Fact label="Providers">{services.join(", ")}</Fact>
          {alive && (
            <Fact label="Load">
              {runs.length > 0 ? `${countWorkspaces(runs)}, ${count(calls, "call")}` : "Idle"}
            </Fact>
          )}
        </dl>
      </div>
      {runs.length > 0 && (
        <ul aria-label="Courses that it is writing" className="divide-y border-t">
          {runs.map(({ kind, slug, title, forkedFrom, callsInFlight }) => (
            <li key={slug} className="flex items-baseline justify-between gap-4 px-4 py-2.5 sm:px-5">
              <p className="min-w-0">
                <Link href={pathOf({ kind, slug })} className="link">
                  {title}
                </Link>{" "}
                <ForkBadge of={{ slug, title, forkedFrom }} />
              </p>
              <span className="shrink-0 text-muted tabular-nums">
                {count(callsInFlight, "call")} in flight
              </span>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="mt-0.5 tabular-nums">{children}</dd>
    </div>
  );
}
