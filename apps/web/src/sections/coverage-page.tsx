"use client";

import { groupBy } from "@dogear/basics";
import { useMutation } from "@tanstack/react-query";
import { BookOpen } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useMayEdit } from "@/account/use-me.ts";
import { useTRPC } from "@/api/client.tsx";
import type { Coverage } from "@/api/types.ts";
import { DrawButton } from "@/blueprint/blueprint-view.tsx";
import { coursePath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { count } from "@/format/words.ts";
import { usePlanDialog } from "@/start/plan-dialog.tsx";
import { Badge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { CONTROL } from "@/ui/fields.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Segments } from "@/ui/segments.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { describeCoverage, useCoverage } from "./coverage-summary.tsx";
import { RoleBadge, SectionLink } from "./given-sections.tsx";

type Section = Coverage["sections"][number];

const VIEWS = [
  { label: "All", standing: null },
  { label: "No lesson", standing: "uncovered" },
  { label: "Not for learners", standing: "not-for-learners" },
] as const;

/** Every section of the material, with the lessons that it reaches. */
export function CoveragePage() {
  const slug = useSlug();
  const show = useSearchParams().get("show");
  const { data: coverage, error, refetch } = useCoverage();
  const [dialog, openPlan] = usePlanDialog(slug);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  if (!coverage) return <NotLoaded error={error} onRetry={refetch} />;
  if (coverage.sections.length === 0) {
    return (
      <EmptyState
        icon={BookOpen}
        title="The course has no material"
        action={<ButtonLink href={coursePath(slug, "files")}>Add some on the Files tab</ButtonLink>}
      >
        Once it has, this page shows which lesson covers each part of it.
      </EmptyState>
    );
  }

  const having = (standing: string | null) =>
    coverage.sections.filter((section) => standing === null || section.standing === standing);
  const view = VIEWS.find(({ standing }) => standing === show) ?? VIEWS[0];
  const shown = having(view.standing);
  const files = groupBy(shown, ({ path }) => path);
  const tick = (sections: Section[], on: boolean) => {
    const next = new Set(ticked);
    for (const { id } of sections) next[on ? "add" : "delete"](id);
    setTicked(next);
  };
  const { title, caveat } = describeCoverage(coverage);

  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div>
          <h2 className="font-semibold font-serif text-lg">{title}</h2>
          <p className="text-muted">
            {caveat ?? "Tick sections to move them to another lesson, or to keep them from every lesson."}
          </p>
        </div>
        {caveat && coverage.lessons.length > 0 && (
          <DrawButton openPlan={openPlan}>Draw the blueprint</DrawButton>
        )}
      </div>
      {dialog}
      <Segments
        label="Which sections"
        segments={VIEWS.map((each) => ({
          label: each.label,
          href: `${coursePath(slug, "sources")}${each.standing ? `?show=${each.standing}` : ""}`,
          current: each === view,
          count: having(each.standing).length,
        }))}
      />
      {shown.length === 0 && <p className="card p-6 text-center text-muted">There is no such section.</p>}
      <LongList items={[...files]} first={30} label="Sources" className="space-y-4">
        {([path, sections]) => <SourceCard key={path} {...{ path, sections, ticked, tick }} />}
      </LongList>
      <MoveBar
        ids={shown.map(({ id }) => id).filter((id) => ticked.has(id))}
        lessons={coverage.lessons}
        onMoved={() => refetch().then(() => setTicked(new Set()))}
      />
    </div>
  );
}

interface SourceCardProps {
  path: string;
  sections: Section[];
  ticked: ReadonlySet<string>;
  tick(sections: Section[], on: boolean): void;
}

function SourceCard({ path, sections, ticked, tick }: SourceCardProps) {
  const mayEdit = useMayEdit();
  const box = (label: string, these: Section[]) =>
    mayEdit && (
      <input
        type="checkbox"
        aria-label={label}
        className="mt-0.5 size-4 shrink-0"
        checked={these.every(({ id }) => ticked.has(id))}
        onChange={({ target }) => tick(these, target.checked)}
      />
    );
  return (
    <li className="card overflow-hidden">
      <div className="flex gap-3 border-b bg-paper px-4 py-2.5">
        {box(`All of ${path}`, sections)}
        <h3 className="wrap-anywhere font-semibold">{path}</h3>
      </div>
      <LongList items={sections} first={50} label={`Sections of ${path}`} className="divide-y">
        {(section) => (
          <li key={section.id} className="flex gap-3 px-4 py-2.5">
            {box(section.heading, [section])}
            <div className="flex min-w-0 flex-1 gap-x-4 gap-y-1 max-sm:flex-col">
              <div className="wrap-anywhere min-w-0 flex-1">
                <SectionLink section={section} /> <span className="text-muted text-xs">{section.place}</span>
                <p dir="auto" className="line-clamp-2 text-[13px] text-muted">
                  {section.opening}…
                </p>
              </div>
              <Reach section={section} />
            </div>
          </li>
        )}
      </LongList>
    </li>
  );
}

const MOST_BADGES = 4;

function Reach({ section: { standing, lessons } }: { section: Section }) {
  return (
    <div className="flex flex-wrap content-start gap-1 sm:w-72 sm:justify-end">
      {standing === "not-for-learners" && <Badge>Not for learners</Badge>}
      {standing === "uncovered" && lessons.length === 0 && <Badge tone="warn">No lesson</Badge>}
      {lessons.slice(0, MOST_BADGES).map(({ id, role }) => (
        <RoleBadge key={id} as={role} lesson={id} />
      ))}
      {lessons.length > MOST_BADGES && <Badge>and {lessons.length - MOST_BADGES} more</Badge>}
    </div>
  );
}

interface MoveBarProps {
  ids: string[];
  lessons: Coverage["lessons"];
  onMoved(): Promise<unknown>;
}

function MoveBar({ ids, lessons, onMoved }: MoveBarProps) {
  const slug = useSlug();
  const [to, setTo] = useState("");
  const move = useMutation(useTRPC().sections.move.mutationOptions({ onSuccess: onMoved }));
  return (
    <div className="sticky bottom-3 space-y-2">
      <ErrorNotice error={move.error} />
      {ids.length === 0 &&
        move.data?.warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
      {ids.length > 0 && (
        <section aria-label="Move sections" className="card flex flex-wrap items-center gap-2 p-3 shadow-lg">
          <p className="font-medium">Move {count(ids.length, "section")} to</p>
          <select
            aria-label="Where to"
            className={classes(CONTROL, "min-w-0 flex-1 basis-48")}
            value={to}
            onChange={({ target }) => setTo(target.value)}
          >
            <option value="">Choose…</option>
            <option value="not-for-learners">Not for learners: no lesson is given it</option>
            <option value="nowhere">No lesson, unless a search finds it</option>
            {lessons.map(({ id, title, hasCard }) => (
              <option key={id} value={id} disabled={!hasCard}>
                {id} {title}
                {hasCard ? "" : " (not in the blueprint yet)"}
              </option>
            ))}
          </select>
          <EditorButton
            variant="primary"
            busy={move.isPending}
            disabledBecause={to === "" && "Choose where they go."}
            onClick={() => move.mutate({ slug, sections: ids, to })}
          >
            Move
          </EditorButton>
          <p className="w-full text-muted text-xs">
            This is free. A written lesson that gains or loses a section becomes stale, and you choose whether
            to update it.
          </p>
        </section>
      )}
    </div>
  );
}
