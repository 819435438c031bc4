"use client";

import { MessagesSquare } from "lucide-react";
import { useMemo } from "react";
import { describeWork, explainRun } from "@/course/explain-run.ts";
import { pathOf } from "@/course/paths.ts";
import { useWorkflowRun } from "@/course/use-course.ts";
import { formatDateTime } from "@/format/time.ts";
import { capitalise } from "@/format/words.ts";
import { MoneyCard } from "@/progress/money-card.tsx";
import { Stages } from "@/progress/stage-list.tsx";
import { StandingStrip } from "@/progress/standing-strip.tsx";
import { KeepingCards } from "@/storage/keeping-cards.tsx";
import { Facts } from "@/timeline/facts.tsx";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ScrollingText } from "@/ui/scrolling-text.tsx";
import { SideCard } from "@/ui/side-card.tsx";
import { AwaitedEvents } from "./awaited-events.tsx";
import { Questions } from "./questions.tsx";

export function RunProgress() {
  const view = useWorkflowRun();
  const { status, phase, phases, questions, cleaned, run } = view;
  const pending =
    status === "completed" ? "It returned nothing." : "What it returns appears here when it has finished.";
  return (
    <div className="space-y-5">
      <section aria-label="Progress" className="card dog-ear">
        <div className="p-5">
          <h2 className="font-semibold font-serif text-2xl tabular-nums">
            {capitalise(describeWork(view))}
            {view.steps + view.turns > 0 && status !== "completed" && " so far"}
          </h2>
          {phases.length > 0 && (
            <Stages stages={phases.map((name) => ({ phase: name, label: name }))} {...{ status, phase }} />
          )}
        </div>
        <StandingStrip standing={explainRun(view, { asks: questions.length > 0, cleaned })}>
          {view.hasAgents && (
            <ButtonLink href={pathOf(view, "conversation")}>
              <MessagesSquare />
              See the conversation
            </ButtonLink>
          )}
        </StandingStrip>
      </section>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="space-y-5">
          <Questions run={view} />
          <AwaitedEvents run={view} />
          <ValueCard title="Input" value={view.input} absent="It was given none." />
          <ValueCard title="Result" value={view.result} absent={pending} simulated={run.simulated} />
        </div>
        <aside className="space-y-5">
          <SideCard title="Workflow">
            <Facts>
              {{
                Name: view.workflow,
                File: view.file && <code className="wrap-anywhere text-xs">{view.file}</code>,
                "Started by": run.startedBy,
                Started: formatDateTime(run.startedAt),
              }}
            </Facts>
          </SideCard>
          <MoneyCard cost={view.cost} run={run} />
          <KeepingCards course={view} />
        </aside>
      </div>
    </div>
  );
}

interface ValueCardProps {
  title: string;
  value: unknown;
  /** In place of a value. */
  absent: string;
  simulated?: boolean;
}

function ValueCard({ title, value, absent, simulated }: ValueCardProps) {
  const text = useMemo(() => (typeof value === "string" ? value : JSON.stringify(value, null, 2)), [value]);
  const isEmpty = value === undefined || text === "{}";
  return (
    <SideCard title={title} badge={simulated && !isEmpty && <SimulatedBadge />}>
      {isEmpty ? (
        <p className="text-muted">{absent}</p>
      ) : (
        <ScrollingText className="max-h-96 font-mono text-xs">{text}</ScrollingText>
      )}
    </SideCard>
  );
}
