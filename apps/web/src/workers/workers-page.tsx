"use client";

import { Section } from "@/admin/section.tsx";
import { count } from "@/format/words.ts";
import { Notice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { useFleet, type Worker } from "./use-fleet.ts";
import { WorkerCard } from "./worker-card.tsx";

export function WorkersPage() {
  const { data, error, refetch } = useFleet();
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;

  const alive = data.workers.filter((worker) => worker.alive);
  const lost = data.workers.filter((worker) => !worker.alive).reverse();
  const waiting = data.unserved.reduce((sum, { runs }) => sum + runs, 0);
  return (
    <div className="space-y-8">
      <Section
        title="Workers"
        intro="Workers write the courses and send the webhooks. When one stops, another takes over."
      >
        {alive.length === 0 ? (
          <Notice tone="warn" title="No worker is running">
            {`${waiting > 0 ? `${areWaiting(waiting)} for one.` : "Nothing is written until one is."} Start it with \`npx dogear worker\`, on any machine that reaches the database.`}
          </Notice>
        ) : (
          data.unserved.map(({ service, unloaded, runs }) => (
            <Notice
              key={`${service} ${unloaded}`}
              tone="warn"
              title={`${areWaiting(runs)} for a worker that ${unloaded ? `has loaded ${unloaded}` : `can use ${service}`}`}
            >
              {unloaded
                ? "Run `npx dogear worker --workflows FILE` with the file that defines it."
                : service.startsWith("connection:")
                  ? "It has been removed, or no worker can decrypt its key. See the Model page."
                  : "Run `npx dogear worker` with that provider's key in its settings."}
            </Notice>
          ))
        )}
        <WorkerList workers={alive} />
      </Section>

      {lost.length > 0 && (
        <Section
          title="Lost in the last day"
          intro="Killed, frozen or cut off from the database. All that they had finished is kept."
        >
          <WorkerList workers={lost} />
        </Section>
      )}

      <p className="border-t pt-4 text-muted">
        For monitoring,{" "}
        <a href="/api/health" className="link">
          /api/health
        </a>{" "}
        is public, and{" "}
        <a href="/api/metrics" className="link">
          /api/metrics
        </a>{" "}
        <Sentence>gives Prometheus its figures for an API token. See `docs/operating.md`.</Sentence>
      </p>
    </div>
  );
}

function areWaiting(runs: number): string {
  return `${count(runs, "run is", "runs are")} waiting`;
}

function WorkerList({ workers }: { workers: Worker[] }) {
  const { rows, pointerProps } = useSteadyRows(workers, ({ id }) => id);
  if (rows.length === 0) return null;
  return (
    <ul className="space-y-3" {...pointerProps}>
      {rows.map((worker) => (
        <WorkerCard key={worker.id} worker={worker} />
      ))}
    </ul>
  );
}
