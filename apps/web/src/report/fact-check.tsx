import type { Outputs } from "@dogear/api";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { coursePath, documentPath } from "@/course/paths.ts";
import { useCourse, useSlug } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { count } from "@/format/words.ts";
import { ReviseDialog } from "@/revise/revise-dialog.tsx";
import { archivedReason, isAtWork } from "@/start/next-move.ts";
import { usePlanDialog } from "@/start/plan-dialog.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Disclosure } from "@/ui/disclosure.tsx";
import { Link } from "@/ui/link.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Finding } from "./finding.tsx";

type Facts = Outputs["course"]["findings"];

/** The Report's part on the fact check: what it found, and which lessons it has not read. */
export function FactCheck({ facts, onChange }: { facts: Facts; onChange(): Promise<unknown> }) {
  const course = useCourse();
  const [dialog, openPlan] = usePlanDialog(course.slug);
  const [fixing, setFixing] = useState<Facts["findings"][number]>();
  const { lessons, findings } = facts;
  const open = findings.filter(({ dismissedBy }) => dismissedBy === undefined);
  const dismissed = findings.filter(({ dismissedBy }) => dismissedBy !== undefined);
  const checked = lessons.filter(({ state }) => state === "checked").length;
  const remarked = lessons.filter(({ state, note }) => state !== "checked" || note);
  const cannot =
    archivedReason(course) || (isAtWork(course) && "The course is running. Wait, or pause it first.");
  const check = (check: string[]) =>
    openPlan({ title: "Check the facts", confirmLabel: "Check", request: { choices: { check } } });
  const titles = new Map(lessons.map(({ documentId, title }) => [documentId, title]));
  const suggested = new Set(
    course.lessons.filter(({ suggestions }) => suggestions > 0).map(({ documentId }) => documentId),
  );
  const list = (label: string, items: Facts["findings"]) => (
    <LongList label={label} items={items} first={30} className="card divide-y">
      {(finding) => (
        <Finding
          key={finding.id}
          title={titles.get(finding.documentId)}
          suggested={suggested.has(finding.documentId)}
          cannotRun={cannot}
          onFix={() => setFixing(finding)}
          {...{ finding, onChange }}
        />
      )}
    </LongList>
  );

  return (
    <section aria-label="Fact check" className="space-y-3">
      <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-2">
        <div className="max-w-3xl">
          <h2 className="font-semibold font-serif text-lg">Fact check</h2>
          <p role="status" className="text-muted">
            {checked} of {count(lessons.length, "lesson")} checked
            {checked + open.length > 0 && `, with ${count(open.length, "open finding")}`}. A model holds each
            lesson against the sources and the rest of the course, and can miss things. Nothing changes until
            you say so.
          </p>
        </div>
        {checked < lessons.length && (
          <EditorButton disabledBecause={cannot} onClick={() => check(["all"])}>
            Check {count(lessons.length - checked, "lesson")}…
          </EditorButton>
        )}
      </div>
      {open.length > 0 && list("Findings", open)}
      {remarked.length > 0 && (
        <LongList
          label="Lessons that are not fully checked"
          items={remarked}
          first={8}
          className="card divide-y"
        >
          {({ id, title, documentId, state, label, note }) => (
            <li key={documentId} className="flex min-h-12 items-center gap-3 px-3 py-2 sm:px-4">
              <div className="grid min-w-0 flex-1 items-center gap-x-6 md:grid-cols-[20rem_1fr]">
                <Link href={documentPath(course.slug, documentId)} className="hover:underline">
                  <span className="mr-2 text-muted tabular-nums">{id}</span> <bdi>{title}</bdi>
                </Link>
                <span className="text-[13px] text-muted">
                  {label}. {note}
                </span>
              </div>
              {state !== "checked" && (
                <EditorButton
                  variant="quiet"
                  size="small"
                  aria-label={`Check lesson ${id}`}
                  disabledBecause={cannot}
                  onClick={() => check([id])}
                >
                  Check…
                </EditorButton>
              )}
            </li>
          )}
        </LongList>
      )}
      {dismissed.length > 0 && (
        <Disclosure summary={count(dismissed.length, "dismissed finding")}>
          {list("Dismissed findings", dismissed)}
        </Disclosure>
      )}
      {dialog}
      {fixing && (
        <ReviseDialog lesson={fixing.lesson} instruction={fixing.fix} onClose={() => setFixing(undefined)} />
      )}
    </section>
  );
}

/** On the course's page, or on one lesson's, so that what has findings does not simply look finished. */
export function FindingsNotice({ lesson }: { lesson?: string }) {
  const slug = useSlug();
  const { data, refetch, isFetching } = useQuery(useTRPC().course.findings.queryOptions({ slug }));
  useRefetchOnProgress(refetch, isFetching);
  const open = data?.findings.filter(
    ({ dismissedBy, documentId }) => dismissedBy === undefined && (lesson ?? documentId) === documentId,
  ).length;
  if (!open) return null;
  return (
    <Notice
      tone="warn"
      title={`The fact check has ${count(open, "open finding")}${lesson ? " in this lesson" : ""}`}
      action={<ButtonLink href={coursePath(slug, "report")}>Open the Report</ButtonLink>}
    >
      Fix or dismiss each one before you publish the course.
    </Notice>
  );
}
