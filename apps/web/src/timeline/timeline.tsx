"use client";

import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useTRPC } from "@/api/client.tsx";
import { LIVE } from "@/api/connection-status.tsx";
import { coursePath } from "@/course/paths.ts";
import { pollInterval } from "@/course/poll-interval.ts";
import { useCourse } from "@/course/use-course.ts";
import { formatDay, formatSeconds } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { CallRow } from "./call-row.tsx";
import { EventRow } from "./event-row.tsx";
import { stretchesOf } from "./stretches.ts";

export function Timeline({ before }: { before: number | undefined }) {
  const { slug, status } = useCourse();
  const { data, error, refetch } = useQuery(
    useTRPC().course.timeline.queryOptions(
      { slug, cursor: before },
      { meta: LIVE, refetchInterval: pollInterval(status) },
    ),
  );
  const { rows, waiting, pointerProps } = useSteadyRows(data?.rows ?? [], ({ key }) => key);
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  const newest = before !== undefined && (
    <ButtonLink href={coursePath(slug, "timeline")}>Back to the newest</ButtonLink>
  );
  if (rows.length === 0) {
    return (
      <EmptyState
        icon={History}
        title="Nothing has happened yet"
        action={newest || <ButtonLink href={coursePath(slug)}>See the course</ButtonLink>}
      >
        Every call to the model, retry, pause and checkpoint is listed here.
      </EmptyState>
    );
  }
  return (
    <>
      <p className="mb-3 text-muted">
        Newest first.{" "}
        {waiting > 0 &&
          `Holding ${count(waiting, "newer entry", "newer entries")} until the pointer leaves the list.`}
      </p>
      <div {...pointerProps}>
        {stretchesOf(rows).map((stretch) => (
          <section key={stretch.key}>
            <div className="card p-2">
              <h2 className="flex justify-between gap-4 px-3 pt-1.5 pb-2 text-muted text-xs">
                <span className="font-semibold">{formatDay(new Date(stretch.startMs).toISOString())}</span>
                {stretch.endMs - stretch.startMs >= 1000 &&
                  formatSeconds((stretch.endMs - stretch.startMs) / 1000)}
              </h2>
              <ol>
                {stretch.rows.map((row) => (
                  <li key={row.key}>
                    {row.type === "call" ? <CallRow call={row} stretch={stretch} /> : <EventRow row={row} />}
                  </li>
                ))}
              </ol>
            </div>
            {stretch.idleSeconds !== undefined && (
              <p className="ml-10 border-line-strong border-l-2 border-dotted py-4 pl-4 text-muted text-xs">
                Idle for {formatSeconds(stretch.idleSeconds)}
              </p>
            )}
          </section>
        ))}
      </div>
      <nav aria-label="Pages" className="mt-4 flex justify-end gap-2">
        {newest}
        {typeof data.next === "number" && (
          <ButtonLink href={`${coursePath(slug, "timeline")}?before=${data.next}`}>Older</ButtonLink>
        )}
      </nav>
    </>
  );
}
