"use client";

import type { Outputs } from "@dogear/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/admin/section.tsx";
import { SettingsForm } from "@/admin/settings-form.tsx";
import { useAddress } from "@/admin/use-address.ts";
import { useTRPC } from "@/api/client.tsx";
import { pathOf } from "@/course/paths.ts";
import { ForkBadge } from "@/course/status.tsx";
import { count, formatMoney } from "@/format/words.ts";
import { LIVE } from "@/live/connection-status.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { CONTROL } from "@/ui/fields.tsx";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Meter } from "@/ui/meter.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";

type Spend = Outputs["settings"]["spend"];

function monthName(month: string): string {
  return new Date(`${month}-01`).toLocaleDateString("en", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
}

export function SpendPage() {
  const [address, change] = useAddress();
  const month = /^2\d{3}-(0[1-9]|1[0-2])$/.exec(address("month"))?.[0];
  const { data, error, refetch } = useQuery(
    useTRPC().settings.spend.queryOptions(
      { month },
      { placeholderData: keepPreviousData, refetchInterval: 2000, meta: LIVE },
    ),
  );
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;

  return (
    <div className="space-y-10">
      <Section
        title="Spend"
        intro="Real money, by calendar month in UTC. Each call counts for whoever had last started or resumed its run."
        action={
          <div className="w-44">
            <select
              aria-label="Month"
              className={CONTROL}
              value={data.month}
              onChange={(event) => change({ month: event.target.value })}
            >
              {[...new Set([...data.months, data.month])].map((each) => (
                <option key={each} value={each}>
                  {monthName(each)}
                </option>
              ))}
            </select>
          </div>
        }
      >
        <MonthTotal {...data} />
        {data.total.calls > 0 ? (
          <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
            <Shares title="By course or run" lines={data.byCourse} total={data.total} nameOf={courseName} />
            <Shares
              title="By person"
              lines={data.byPerson}
              total={data.total}
              nameOf={({ person }) => person}
            />
          </div>
        ) : (
          <EmptyState
            icon={Wallet}
            title={`No real model was called in ${monthName(data.month)}`}
            action={<ButtonLink href="/admin/model">See the model in use</ButtonLink>}
          />
        )}
      </Section>
      <Section
        title="Limits"
        intro="Neither is ever passed: a run that reaches one keeps its place and waits. They do not apply to the demo model. While either is set, a model with no known price is refused."
      >
        <SettingsForm
          settings={[
            {
              name: "defaultBudgetUsd",
              label: "Default run budget, in dollars",
              hint: "For each run started without one. Editors can lower it, but not raise or remove it.",
              value: data.defaultBudgetUsd,
              empty: "No default",
              least: 0.01,
            },
            {
              name: "monthlyCeilingUsd",
              label: "Monthly ceiling, in dollars",
              hint: "For all courses and people together. It holds from the next call, also in runs under way.",
              value: data.monthlyCeilingUsd,
              empty: "No ceiling",
            },
          ]}
        />
      </Section>
    </div>
  );
}

function MonthTotal({ total, month, months, monthlyCeilingUsd, simulatedUsd }: Spend) {
  const ceiling = month === months[0] ? monthlyCeilingUsd : null;
  const unconfirmed = total.heldUsd - total.spentUsd;
  const notes = [
    ceiling !== null && `${formatMoney(Math.max(0, ceiling - total.heldUsd))} is left.`,
    ceiling !== null &&
      unconfirmed >= 0.005 &&
      `Calls in flight, or whose usage was never reported, hold ${formatMoney(unconfirmed)} more.`,
    total.unpriced > 0 && `This leaves out ${count(total.unpriced, "call")} with no known price.`,
    simulatedUsd > 0 && `The demo model's ${formatMoney(simulatedUsd, true)} is not counted.`,
  ].filter(Boolean);
  return (
    <div className="card space-y-2.5 p-4">
      <p className="text-muted">
        <span className="mr-1.5 font-semibold font-serif text-3xl text-ink tabular-nums">
          {formatMoney(total.spentUsd)}
        </span>
        {ceiling === null ? `in ${count(total.calls, "call")}` : `of the ${formatMoney(ceiling)} ceiling`}
      </p>
      {ceiling !== null && (
        <Meter
          value={total.heldUsd}
          max={ceiling}
          tone={total.heldUsd >= ceiling * 0.9 ? "warn" : "accent"}
        />
      )}
      {notes.length > 0 && <p className="text-muted text-xs">{notes.join(" ")}</p>}
    </div>
  );
}

function courseName({ kind, slug, title, forkedFrom }: Spend["byCourse"][number]): ReactNode {
  if (slug === null) return "Test calls";
  if (title === null) return `${slug} (deleted)`;
  return (
    <>
      <Link dir="auto" href={pathOf({ kind, slug })} className="hover:underline">
        {title}
      </Link>{" "}
      <ForkBadge of={{ slug, title, forkedFrom }} />
    </>
  );
}

interface SharesProps<Line> {
  title: string;
  lines: Line[];
  total: Spend["total"];
  nameOf(line: Line): ReactNode;
}

function Shares<Line extends Spend["total"]>({ title, lines, total, nameOf }: SharesProps<Line>) {
  return (
    <div className="card p-4">
      <h3 className="font-semibold">{title}</h3>
      <LongList items={lines} first={15} label={title} className="mt-3 space-y-3">
        {(line) => (
          <li key={JSON.stringify(line)} className="space-y-1.5">
            <p className="flex items-baseline gap-3">
              <span className="min-w-0 flex-1">{nameOf(line)}</span>
              <span className="text-muted text-xs">{count(line.calls, "call")}</span>
              <span className="font-medium tabular-nums">
                {formatMoney(line.unpriced === line.calls ? null : line.spentUsd)}
              </span>
            </p>
            <Meter value={line.spentUsd} max={total.spentUsd} tone="accent" />
          </li>
        )}
      </LongList>
    </div>
  );
}
