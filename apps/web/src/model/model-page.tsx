"use client";

import type { Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Section } from "@/admin/section.tsx";
import { useTRPC } from "@/api/client.tsx";
import { formatMoney } from "@/format/money.ts";
import { formatSeconds } from "@/format/time.ts";
import { list } from "@/format/words.ts";
import { Badge, SimulatedBadge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { ModelInstructions } from "./model-instructions.tsx";

type Model = Outputs["settings"]["model"];

export function ModelPage() {
  const { data, error, refetch } = useQuery(
    useTRPC().settings.model.queryOptions(undefined, { refetchInterval: 5000 }),
  );
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  return (
    <div className="space-y-10">
      <Section
        title="Model"
        intro="What a course started from this dashboard is written with. A run under way keeps the model and price that it was confirmed with."
      >
        <ModelCard {...data} />
      </Section>
      <Section title="Workers that can use it">
        <Workers {...data} />
      </Section>
      <ModelInstructions simulated={data.simulated} />
    </div>
  );
}

function ModelCard({ id, simulated, rates }: Model) {
  const test = useMutation(useTRPC().settings.testModel.mutationOptions());
  return (
    <div className="card space-y-4 p-4">
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72">
          <p className="flex flex-wrap items-center gap-2 font-semibold text-lg">
            <span className="min-w-0">{id}</span> {simulated && <SimulatedBadge />}
          </p>
          <p className="mt-1 text-muted">
            {simulated && "It writes template text, and nothing is paid. Its made-up price is "}
            {rates
              ? `${formatMoney(rates.input)} per million tokens read, and ${formatMoney(rates.output)} per million written.`
              : "Its price is unknown, so no budget can be kept. Set DOGEAR_PRICE."}
          </p>
        </div>
        <Button variant="primary" busy={test.isPending} onClick={() => test.mutate()}>
          Make a test call
        </Button>
      </div>
      {!simulated && (
        <p className="text-muted text-xs">
          A test call asks for a few words with this dashboard's key, and counts towards the month.
        </p>
      )}
      <ErrorNotice error={test.error} />
      {test.data && <TestResult call={test.data} />}
    </div>
  );
}

function TestResult({ call }: { call: Outputs["settings"]["testModel"] }) {
  if (!call.ok) {
    return (
      <Notice tone="danger" title="The test call failed">
        {call.message}
      </Notice>
    );
  }
  const cost = formatMoney(call.costUsd, call.simulated);
  return (
    <Notice tone="good" title={call.simulated ? "The demo answered (simulated)" : "The model answered"}>
      <p>
        {call.text.trim()
          ? `“${call.text.trim()}”`
          : "It used its few tokens without writing a word, as a reasoning model may."}
      </p>
      <p className="text-muted text-xs">
        {formatSeconds(call.seconds)} · {cost}
      </p>
    </Notice>
  );
}

function Workers({ workers, provider }: Model) {
  if (workers.length === 0) {
    return (
      <Notice tone="warn" title="No worker is running">
        Nothing is written until one is. Start it with `npx dogear worker`.
      </Notice>
    );
  }
  return (
    <ul className="card divide-y">
      {workers.map(({ name, services, serves }) => (
        <li key={name} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 px-4 py-3">
          <p className="min-w-0">
            {name}
            <span className="block text-muted text-xs">Set up for {list(services)}</span>
          </p>
          <Badge tone={serves ? "good" : "warn"}>
            {serves ? "Can use it" : `Has no key for ${provider}`}
          </Badge>
        </li>
      ))}
    </ul>
  );
}
