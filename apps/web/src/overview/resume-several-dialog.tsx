import type { Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { OverviewRow } from "@/api/types.ts";
import { describeWork } from "@/course/explain-run.ts";
import { pathOf } from "@/course/paths.ts";
import { ForkBadge } from "@/course/status.tsx";
import { countWorkspaces } from "@/course/workspace-kinds.ts";
import { count, formatMoney } from "@/format/words.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Link } from "@/ui/link.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { Loading } from "@/ui/states.tsx";

/** By slug. */
export type Chosen = ReadonlyMap<string, Pick<OverviewRow, "kind" | "slug" | "title" | "forkedFrom">>;

interface ResumeSeveralProps {
  chosen: Chosen;
  onResumed(): void;
  onClose(): void;
}

export function ResumeSeveralDialog({ chosen, onResumed, onClose }: ResumeSeveralProps) {
  const trpc = useTRPC();
  const [confirmed, setConfirmed] = useState(false);
  // The price on screen is the one that is agreed to, so it never changes by itself.
  const fixed = { gcTime: 0, refetchOnWindowFocus: false, refetchOnReconnect: false, enabled: !confirmed };
  const quote = useQuery(trpc.several.quote.queryOptions({ slugs: [...chosen.keys()] }, fixed));
  const resume = useMutation(
    trpc.several.resume.mutationOptions({
      onMutate: () => setConfirmed(true),
      onSuccess({ refused }) {
        onResumed();
        if (refused.length === 0) onClose();
      },
    }),
  );

  const countOf = (slugs: string[]) => countWorkspaces(slugs.flatMap((slug) => chosen.get(slug) ?? []));

  if (resume.data?.refused.length) {
    return (
      <Dialog
        title={`${countOf(resume.data.resumed)} resumed`}
        description="Nothing was spent on the rest."
        onClose={onClose}
        footer={<Button onClick={onClose}>Done</Button>}
      >
        <LeftOut title="Not resumed" courses={resume.data.refused} chosen={chosen} />
      </Dialog>
    );
  }

  const { ready = [], runs = [], leftOut = [], totalUsd = 0, simulated = false } = quote.data ?? {};
  const total =
    totalUsd === null ? "at a price that is not known" : `about ${formatMoney(totalUsd, simulated)} in all`;
  const sum = (part: "keeps" | "writes") => ready.reduce((all, course) => all + course[part], 0);
  const all = [...ready, ...runs];
  const sentences = [
    ready.length > 0 && `Keeps ${count(sum("keeps"), "lesson")}, writes ${sum("writes")}, ${total}.`,
    runs.length > 0 &&
      `A workflow's run has no price beforehand${ready.length > 0 ? ", and comes on top" : ""}: only its budget limits it.`,
  ];
  return (
    <Dialog
      title="Resume several"
      description={sentences.filter(Boolean).join(" ") || "Nothing is spent until you confirm the price."}
      onClose={onClose}
      footer={
        <>
          <Button variant="quiet" onClick={onClose}>
            Not now
          </Button>
          <Button
            variant="primary"
            busy={resume.isPending}
            disabledBecause={
              all.length === 0 &&
              (quote.data ? "Each needs a decision of its own first." : "There is no price yet.")
            }
            onClick={() => resume.mutate({ courses: all.map(({ slug, token }) => ({ slug, token })) })}
          >
            Resume {quote.data && countOf(all.map(({ slug }) => slug))}
          </Button>
        </>
      }
    >
      {quote.isPending && <Loading>Working out the price…</Loading>}
      {all.length > 0 && (
        <ul aria-label="To resume" className="divide-y rounded-xl border">
          {all.map((course) => (
            <li key={course.slug} className="flex items-center justify-between gap-4 px-4 py-2.5">
              <div className="min-w-0">
                <p dir="auto" className="truncate font-medium">
                  {chosen.get(course.slug)?.title} <ForkBadge of={chosen.get(course.slug)} />
                </p>
                <p className="text-muted text-xs">
                  Keeps{" "}
                  {"keeps" in course
                    ? `${count(course.keeps, "lesson")}, writes ${course.writes}${course.connection ? ` with ${course.connection}` : ""}`
                    : describeWork(course)}
                </p>
              </div>
              <span className="shrink-0 text-right tabular-nums">
                {"keeps" in course ? (
                  <>
                    {formatMoney(course.estimateUsd, course.simulated)}{" "}
                    <span className="block text-muted text-xs">{describeCourseLimit(course)}</span>
                  </>
                ) : (
                  describeLimit(course)
                )}
              </span>
            </li>
          ))}
        </ul>
      )}
      <LeftOut title="Left out" courses={leftOut} chosen={chosen} />
      <ErrorNotice error={quote.error} onRetry={quote.refetch} />
      <ErrorNotice error={resume.error} />
    </Dialog>
  );
}

/** Its steps may charge real money on any model, so its budget is always shown. */
function describeLimit({ budgetUsd, simulated }: { budgetUsd: number | null; simulated: boolean }): string {
  const limit = budgetUsd === null ? "no budget" : `budget ${formatMoney(budgetUsd)}`;
  return simulated ? `${limit}, simulated model` : limit;
}

function describeCourseLimit(course: Outputs["several"]["quote"]["ready"][number]): string {
  const { budgetUsd, priceLimitUsd, estimateUsd, simulated } = course;
  if (budgetUsd !== null) return `budget ${formatMoney(budgetUsd)}`;
  if (simulated || estimateUsd === 0) return "";
  return priceLimitUsd === null ? "no limit" : `asks again past ${formatMoney(priceLimitUsd)} in all`;
}

function LeftOut(props: { title: string; courses: { slug: string; why: string }[]; chosen: Chosen }) {
  if (props.courses.length === 0) return null;
  return (
    <Notice tone="warn" title={props.title}>
      <ul aria-label={props.title} className="mt-1 space-y-1.5">
        {props.courses.map(({ slug, why }) => (
          <li key={slug}>
            <Link href={pathOf(props.chosen.get(slug) ?? { slug })} className="link">
              {props.chosen.get(slug)?.title}
            </Link>
            <ForkBadge of={props.chosen.get(slug)} />: <Sentence>{why}</Sentence>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
