"use client";

import { formatBytes } from "@dogear/state/bytes";
import { useQuery } from "@tanstack/react-query";
import { Database } from "lucide-react";
import { useState } from "react";
import { Figures, Section } from "@/admin/section.tsx";
import { SettingsForm } from "@/admin/settings-form.tsx";
import { useAddress } from "@/admin/use-address.ts";
import { useTRPC } from "@/api/client.tsx";
import { countWorkspaces } from "@/course/workspace-kinds.ts";
import { LIVE } from "@/live/connection-status.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Segments } from "@/ui/segments.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { CleanDialog } from "./clean-dialog.tsx";
import type { Storage, StoredCourse } from "./discard.ts";
import { PrivateFiles } from "./private-files.tsx";
import { StorageList } from "./storage-list.tsx";

const AGES = [
  { days: 0, label: "All" },
  { days: 1, label: "Idle a day" },
  { days: 7, label: "A week" },
  { days: 30, label: "A month" },
];
const DAY_MS = 86_400_000;

export function StoragePage() {
  const { data, error, refetch } = useQuery(
    useTRPC().cleanup.storage.queryOptions(undefined, { refetchInterval: 5000, meta: LIVE }),
  );
  if (!data) return <NotLoaded error={error} onRetry={refetch} />;
  return (
    <div className="space-y-10">
      <PrivateFiles />
      <Section
        title="Storage"
        intro="Recovery state is what gets a stopped run to its end: drafts, prompts and the results of its steps. Cleaning deletes only that. Lessons, their history, milestones and costs stay."
      >
        {data.courses.length > 0 ? (
          <Courses courses={data.courses} />
        ) : (
          <EmptyState
            icon={Database}
            title="Nothing is stored yet"
            action={<ButtonLink href="/">Add a course</ButtonLink>}
          />
        )}
      </Section>
      <Retention {...data} />
    </div>
  );
}

function Courses({ courses }: { courses: StoredCourse[] }) {
  const [address] = useAddress();
  const days = AGES.find((age) => String(age.days) === address("idle"))?.days ?? 0;
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [cleaning, setCleaning] = useState<{ slugs?: string[] }>();

  const idleFor = (least: number) =>
    courses.filter(
      ({ idleSince }) => least === 0 || (idleSince && Date.now() - Date.parse(idleSince) >= least * DAY_MS),
    );
  const shown = idleFor(days);
  const selected = shown
    .filter(({ slug, cleanable }) => cleanable && ticked.has(slug))
    .map(({ slug }) => slug);
  const total = (of: (course: StoredCourse) => number) =>
    formatBytes(shown.reduce((sum, each) => sum + of(each), 0));

  return (
    <>
      <Figures
        figures={[
          {
            name: "Documents",
            value: total((each) => each.documentBytes),
            note: "Every version. Never cleaned.",
          },
          {
            name: "Recovery state",
            value: total((each) => each.stateBytes),
            note: "Including what is in use, kept or pinned.",
          },
          {
            name: "Can be cleaned now",
            value: total((each) => each.cleanable?.bytes ?? 0),
            note: `In ${countWorkspaces(shown.filter(({ cleanable }) => cleanable))}.`,
          },
        ]}
      />
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Segments
          label="How long idle"
          segments={AGES.map((age) => ({
            label: age.label,
            href: age.days > 0 ? `/admin/storage?idle=${age.days}` : "/admin/storage",
            current: age.days === days,
            count: idleFor(age.days).length,
          }))}
        />
        <div className="flex gap-2">
          <Button
            disabledBecause={selected.length === 0 && "Tick the courses to clean first."}
            onClick={() => setCleaning({ slugs: selected })}
          >
            Clean {selected.length > 0 && `${selected.length} `}selected
          </Button>
          <Button variant="primary" onClick={() => setCleaning({})}>
            {days > 0 ? "Clean all this old" : "Clean all"}
          </Button>
        </div>
      </div>
      {shown.length > 0 ? (
        <StorageList
          courses={shown}
          ticked={ticked}
          onTick={setTicked}
          onClean={(slug) => setCleaning({ slugs: [slug] })}
        />
      ) : (
        <EmptyState
          icon={Database}
          title="No course has been idle for that long"
          action={<ButtonLink href="/admin/storage">Show all</ButtonLink>}
        />
      )}
      {cleaning && (
        <CleanDialog slugs={cleaning.slugs} olderThanDays={days} onClose={() => setCleaning(undefined)} />
      )}
    </>
  );
}

function Retention({ retentionDays, graceHours, defaultRetentionDays }: Storage) {
  return (
    <Section
      title="Automatic cleanup"
      intro="A worker looks every five minutes. It never takes what a stopped run would resume from. It also leaves active and kept runs alone, and what a pinned checkpoint needs."
    >
      <SettingsForm
        settings={[
          {
            name: "retentionDays",
            label: "Days to keep prompts and outputs",
            hint: "Counted from when a run completes or stops. Empty goes by DOGEAR_RETENTION_DAYS.",
            value: retentionDays,
            empty: String(defaultRetentionDays),
          },
          {
            name: "graceHours",
            label: "Hours to keep a completed run's drafts",
            hint: "0 deletes them at once. Nothing else of that run is deleted any sooner.",
            value: graceHours,
          },
        ]}
      />
    </Section>
  );
}
