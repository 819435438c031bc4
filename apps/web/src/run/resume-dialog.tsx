import type { Outputs } from "@dogear/api";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { describeWork } from "@/course/explain-run.ts";
import { formatMoney } from "@/format/words.ts";
import { readBudget } from "@/plan/options-form.ts";
import { Facts } from "@/timeline/facts.tsx";
import { ConfirmDialog } from "@/ui/confirm-dialog.tsx";
import { TextField } from "@/ui/fields.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";

type Quote = Outputs["workflow"]["quote"];

interface ResumeDialogProps {
  slug: string;
  fresh?: boolean;
  onClose(): void;
}

export function ResumeDialog({ slug, fresh: wantsFresh = false, onClose }: ResumeDialogProps) {
  const trpc = useTRPC();
  // What is on screen is what is agreed to, so it is asked for once.
  const asked = useQuery(
    trpc.workflow.quote.queryOptions({ slug, fresh: wantsFresh }, { gcTime: 0, staleTime: "static" }),
  );
  const resume = useMutation(trpc.workflow.resume.mutationOptions({ onSuccess: onClose }));
  const [typed, setTyped] = useState<string>();
  const quote = asked.data;
  const fresh = wantsFresh || quote?.onlyFresh !== undefined;
  const act = fresh ? "Start fresh" : "Resume";
  const text = typed ?? String(quote?.budgetUsd ?? "");
  const budget = quote && budgetOf(text, quote);

  return (
    <ConfirmDialog
      title={`${act}: ${slug}`}
      description={quote ? describe(quote, fresh) : "Nothing is spent until you confirm."}
      onClose={onClose}
      cancel="Not now"
      confirm={act}
      disabledBecause={quote ? (quote.obstacle?.message ?? budget?.problem) : "Working out what is kept."}
      mutation={resume}
      onConfirm={() => resume.mutate({ slug, fresh, token: quote?.token, budgetUsd: budget?.usd })}
    >
      {asked.isPending && <Loading>Working out what is kept…</Loading>}
      <ErrorNotice error={asked.error} onRetry={asked.refetch} />
      {quote && (
        <>
          {fresh && quote.steps + quote.turns > 0 && (
            <Notice tone="warn" title="Every step is done again">
              Model calls are paid for again, questions are asked again, and whatever a step does outside
              Dogear, such as sending an e-mail, happens a second time.
            </Notice>
          )}
          <Facts>
            {{
              Model: quote.simulated ? "The demo model: simulated, and free" : quote.model,
              Input: "As it was first given",
              [fresh ? "Last time" : "Spent"]: formatMoney(quote.spentUsd, quote.spentIsSimulated),
            }}
          </Facts>
          <TextField
            label="Budget in dollars"
            inputMode="decimal"
            autoComplete="off"
            placeholder="No budget"
            hint={[
              "For the whole run, which waits rather than pass it. Only its code knows what is left, so there is no price.",
              ...quote.notes,
            ].join(" ")}
            problem={budget?.problem}
            value={text}
            onChange={({ target }) => setTyped(target.value)}
          />
          {quote.obstacle ? (
            <Notice tone="warn" title={quote.obstacle.message}>
              {quote.obstacle.hint}
            </Notice>
          ) : (
            quote.stuck && <Notice title="It will wait for a worker">{quote.stuck}</Notice>
          )}
        </>
      )}
    </ConfirmDialog>
  );
}

function describe(quote: Quote, fresh: boolean): string {
  if (quote.steps + quote.turns === 0) return "It has finished no step yet, so it begins at the beginning.";
  if (!fresh) return `Keeps ${describeWork(quote)}, and goes on from there. None of that is paid for again.`;
  const why =
    quote.onlyFresh === "cleaned" ? "Its recovery state has been cleaned up, so it cannot be resumed. " : "";
  return `${why}A fresh start begins from nothing, and repeats ${describeWork(quote)}.`;
}

/** The API enforces the team's limit. It is repeated so that a slip is pointed out at its field. */
function budgetOf(text: string, { aboveUsd, mostUsd }: Quote): ReturnType<typeof readBudget> {
  const budget = readBudget(text, aboveUsd);
  if (budget.problem || mostUsd === null || (budget.usd ?? Number.POSITIVE_INFINITY) <= mostUsd)
    return budget;
  return { problem: `Give at most ${formatMoney(mostUsd)}. Only an admin can go above that.` };
}
