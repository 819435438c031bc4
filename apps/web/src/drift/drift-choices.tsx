import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { Quote } from "@/api/types.ts";
import { TextDiff } from "@/diff/text-diff.tsx";
import { capitalise, count } from "@/format/words.ts";
import type { Decision } from "@/plan/decision.ts";
import { describePrice } from "@/plan/describe-plan.ts";
import type { Plan } from "@/plan/use-plan.ts";
import { classes } from "@/ui/classes.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";
import { StaleList } from "./stale-list.tsx";

const CHOICES: { decision: Decision; label: string; meaning: string }[] = [
  {
    decision: "update",
    label: "Update what is stale",
    meaning: "Edit or write again what you tick below, and write whatever is missing.",
  },
  {
    decision: "keep",
    label: "Keep everything",
    meaning: "Write only what is missing. This warning does not come back.",
  },
  {
    decision: "revert",
    label: "Put the brief and curriculum back",
    meaning: "Undo the edits that cause this. You see each line first, and it stays in the history.",
  },
  {
    decision: "fresh",
    label: "Start fresh",
    meaning: "Write all of it again. The old text stays in the history.",
  },
];

export function DriftChoices({ plan, quote }: { plan: Plan; quote: Quote }) {
  const name = useId();
  const canRevert =
    quote.doubts.questions.length > 0 || quote.changeGroups.some(({ revertible }) => revertible);
  const dropped = plan.ways.keep.quote?.items.filter(({ losesDraft }) => losesDraft).length ?? 0;
  const priceOf = (decision: Decision): ReactNode => {
    if (decision === "revert") return "Free";
    const way = plan.ways[decision].quote;
    return way ? capitalise(describePrice(way)) : "…";
  };
  return (
    <>
      <fieldset className="grid gap-1.5">
        <legend className="mb-2 font-semibold">What should happen?</legend>
        {CHOICES.map(({ decision, label, meaning }) => {
          const impossible = decision === "revert" && !canRevert;
          return (
            <label
              key={decision}
              className={classes(
                "flex gap-2.5 rounded-xl border px-3 py-2 has-checked:border-accent has-checked:bg-accent-soft",
                impossible ? "cursor-not-allowed text-muted" : "cursor-pointer hover:border-line-strong",
              )}
            >
              <input
                type="radio"
                name={name}
                className="mt-0.5 size-4 shrink-0"
                checked={plan.decision === decision}
                disabled={impossible}
                onChange={() => plan.setDecision(decision)}
              />
              <span className="flex flex-1 flex-wrap justify-between gap-x-3">
                <span className="font-semibold">{label}</span>{" "}
                {!impossible && <span className="text-[13px] tabular-nums">{priceOf(decision)}</span>}{" "}
                <span className="w-full text-muted text-xs">
                  {impossible ? "Neither of them has changed." : meaning}
                  {decision === "keep" &&
                    dropped > 0 &&
                    ` ${count(dropped, "unfinished draft is", "unfinished drafts are")} not kept.`}
                </span>
              </span>
            </label>
          );
        })}
      </fieldset>
      {plan.decision === "update" && <StaleList plan={plan} quote={quote} />}
    </>
  );
}

export function useRevertPreview(slug: string, enabled: boolean) {
  // As with a price, what is on screen is what is confirmed, so it does not change unasked.
  const options = { enabled, gcTime: 0, staleTime: Number.POSITIVE_INFINITY };
  return useQuery(useTRPC().document.previewRevert.queryOptions({ slug }, options));
}

/** Every line that putting the brief and the curriculum back would change. */
export function RevertPreview({ preview }: { preview: ReturnType<typeof useRevertPreview> }) {
  const { data, error, refetch } = preview;
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!data) return <Loading>Working out what would be undone…</Loading>;
  return (
    <section aria-label="What is undone" className="space-y-2">
      <h3 className="font-semibold">What is undone</h3>
      {data.reversals.length === 0 && <p className="text-muted">No edit of either file causes this.</p>}
      {data.reversals.map(({ path, now, after }) => (
        <TextDiff key={path} before={now} after={after} beforeName={`${path} now`} afterName="Put back" />
      ))}
    </section>
  );
}
