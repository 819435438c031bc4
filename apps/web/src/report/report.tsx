"use client";

import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import { coursePath } from "@/course/paths.ts";
import { useSlug } from "@/course/use-course.ts";
import { useRefetchOnProgress } from "@/course/use-refetch-on-progress.ts";
import { count } from "@/format/words.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { Meter } from "@/ui/meter.tsx";
import { Notice } from "@/ui/notice.tsx";
import { NotLoaded } from "@/ui/states.tsx";
import { FactCheck } from "./fact-check.tsx";
import { LessonScores } from "./lesson-scores.tsx";

const LISTS = [
  { id: "missing", title: "Missing", about: "The course is not complete without these." },
  {
    id: "flagged",
    title: "Worth a look",
    about: "The model's best try at these did not pass the quality check.",
  },
  { id: "stale", title: "Stale", about: "What these were written from has changed since." },
  {
    id: "simulated",
    title: "Simulated",
    about: "The demo model filled these with template text. They are not for publishing.",
  },
] as const;

export function Report() {
  const slug = useSlug();
  const {
    data: report,
    error,
    refetch,
    isFetching,
  } = useQuery(useTRPC().course.validate.queryOptions({ slug }));
  useRefetchOnProgress(refetch, isFetching);
  if (!report)
    return (
      <NotLoaded error={error} onRetry={refetch}>
        Reading every lesson…
      </NotLoaded>
    );

  const lists = LISTS.filter(({ id }) => report[id].length > 0);
  return (
    <div className="space-y-6">
      {report.complete && report.disputed.length > 0 ? (
        <Notice tone="warn" title="The course is complete, and has open findings">
          The fact check disputes something in {count(report.disputed.length, "lesson")}. Fix or dismiss each
          finding before you publish it.
        </Notice>
      ) : report.complete ? (
        <Notice tone="good" title="The course is complete">
          {`Every lesson, each module's quiz and the final project are written.${lists.length > 0 || report.facts.lessons.some(({ state }) => state !== "checked") ? " See the notes below before you publish it." : ""}`}
        </Notice>
      ) : (
        <Notice
          title="The course is not complete yet"
          action={<ButtonLink href={coursePath(slug)}>Go to the course</ButtonLink>}
        >
          It needs every lesson, a quiz for each module and a final project.
        </Notice>
      )}
      <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
        {report.tallies.map(({ heading, done, total }) => (
          <Figure
            key={heading}
            label={heading}
            value={total === 0 ? null : done}
            outOf={total}
            good={done === total}
          />
        ))}
        <Figure
          label="Average score"
          value={report.averageScore}
          outOf={100}
          good={report.disputed.length === 0 && report.lessons.every(({ passed }) => passed)}
        />
      </dl>
      {lists.length > 0 && (
        <div className="card divide-y">
          {lists.map(({ id, title, about }) => (
            <section key={id} className="grid gap-x-8 gap-y-2 p-4 md:grid-cols-[16rem_1fr]">
              <div>
                <h2 className="font-semibold">
                  {title}{" "}
                  <span className="font-normal text-muted">{report[id].length.toLocaleString("en")}</span>
                </h2>
                <p className="text-[13px] text-muted">{about}</p>
              </div>
              <LongList
                label={title}
                items={report[id]}
                first={11}
                className="flex flex-wrap content-start items-center gap-1.5 text-[13px]"
              >
                {(text) => (
                  <li key={text} className="rounded-md bg-sunken px-2 py-1">
                    {text}
                  </li>
                )}
              </LongList>
            </section>
          ))}
        </div>
      )}
      {report.lessons.length > 0 && <FactCheck facts={report.facts} onChange={refetch} />}
      {report.lessons.length > 0 && <LessonScores report={report} />}
    </div>
  );
}

interface FigureProps {
  label: string;
  value: number | null;
  outOf: number;
  good: boolean;
}

function Figure({ label, value, outOf, good }: FigureProps) {
  return (
    <div className="card p-4">
      <dt className="text-[13px] text-muted">{label}</dt>
      <dd className="mt-0.5 text-muted">
        <span className="font-semibold font-serif text-3xl text-ink">
          {value?.toLocaleString("en") ?? "–"}
        </span>
        {value !== null && ` of ${outOf.toLocaleString("en")}`}
        <div className="mt-2">
          <Meter value={value ?? 0} max={outOf} tone={good ? "good" : "neutral"} />
        </div>
      </dd>
    </div>
  );
}
