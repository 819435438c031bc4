"use client";

import { History } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { STATUSES } from "@/course/status.tsx";
import { useSlug } from "@/course/use-course.ts";
import { formatDateTime } from "@/format/time.ts";
import { parsePageNumber } from "@/format/words.ts";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { RunView } from "./run-view.tsx";
import { type RunTimeline, useTimeline } from "./use-timeline.ts";

/** Browsers limit how often a page may change its address, and a held arrow key would pass that. */
const ADDRESS_DELAY_MS = 150;

export function Timeline({ opening }: { opening?: RunTimeline | undefined }) {
  const slug = useSlug();
  const params = useSearchParams();
  const [run, setRun] = useState(parsePageNumber(params.get("run"), 2 ** 31 - 1));
  const [selectedId, setSelectedId] = useState(params.get("at") ?? undefined);
  const { timeline, error, retry } = useTimeline(slug, run, opening);

  // An address with a selection always names its run, so that it still leads there once another has begun.
  const named = run ?? (selectedId && timeline?.run);
  useEffect(() => {
    const query = new URLSearchParams({
      ...(named && { run: String(named) }),
      ...(selectedId && { at: selectedId }),
    });
    const search = query.size > 0 ? `?${query}` : "";
    if (search === location.search) return;
    const timer = setTimeout(
      () => history.replaceState(null, "", location.pathname + search),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [named, selectedId]);

  if (!timeline) return <NotLoaded error={error} onRetry={retry} />;
  if (timeline.entries.length === 0) {
    return (
      <EmptyState icon={History} title="Nothing has happened yet">
        Once it is started, every call, retry, pause and checkpoint appears here as it happens.
      </EmptyState>
    );
  }

  const { runs } = timeline;
  const picker = runs.length > 0 && (
    <select
      aria-label="Run"
      value={run !== undefined && run <= runs.length ? run : runs.length}
      onChange={({ target }) => {
        setRun(Number(target.value) === runs.length ? undefined : Number(target.value));
        setSelectedId(undefined);
      }}
      className="h-8 max-w-full rounded-lg border border-line-strong bg-surface px-2 font-medium text-[13px]"
    >
      {runs.toReversed().map(({ number, status, startedAt }) => (
        <option key={number} value={number}>
          Run {number} of {runs.length} · {formatDateTime(startedAt)}
          {number < runs.length && ` · ${STATUSES[status].label}`}
        </option>
      ))}
    </select>
  );
  return <RunView key={timeline.run} {...{ slug, timeline, picker, selectedId }} onSelect={setSelectedId} />;
}
