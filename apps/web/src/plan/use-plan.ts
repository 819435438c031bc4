import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import type { PlanRequest } from "@/api/types.ts";
import { useFolderSync } from "@/folder/folder-card.tsx";
import { choicesFor, type Decision, type Ticks } from "./decision.ts";
import { initialForm, type OptionsForm, readForm } from "./options-form.ts";
import type { StageChoices } from "./stage-models.tsx";

export type Plan = ReturnType<typeof usePlan>;

/** A person's choices in the dialog, and the API's quote for each way that they could go. */
export function usePlan(slug: string, opened: PlanRequest, budgetUsedUsd: number | undefined) {
  const sync = useFolderSync(slug);
  const [typed, setTyped] = useState<Partial<OptionsForm>>({});
  const [decision, setDecision] = useState<Decision>("update");
  const [ticks, setTicks] = useState<Ticks>(new Map());

  const [model, setModel] = useState<string>();
  const [stageModels, setStageModels] = useState<StageChoices>({});
  const course = { slug, model, stageModels };

  const base = useQuote(course, opened, sync.settled);
  const raising = budgetUsedUsd !== undefined;
  const form = base.quote && { ...initialForm(base.quote, budgetUsedUsd), ...typed };
  const read = form && readForm(form, raising ? (base.quote?.budgetUsd ?? 0) : 0);
  const deciding = base.quote?.undecided === true && !base.quote.obstacle;
  // What a request leaves out depends on the decision, so there it spells out all that the form shows.
  const spelledOut = raising || deciding || Object.keys(typed).length > 0;
  const asked: PlanRequest = spelledOut ? { ...opened, ...read?.request } : opened;

  const given = (drift: "update" | "keep" | "fresh"): PlanRequest => ({
    ...asked,
    choices: choicesFor(drift, opened.choices, base.quote?.items ?? [], ticks),
  });
  const plain = useQuote(course, asked, base.quote !== undefined && !deciding);
  const ways = {
    update: useQuote(course, given("update"), deciding),
    keep: useQuote(course, given("keep"), deciding),
    fresh: useQuote(course, given("fresh"), deciding),
  };

  return {
    ...{ sync, base, form, deciding, decision, setDecision, ticks, setTicks, ways, model, setModel },
    ...{ stageModels, setStageModels },
    budgetTyped: typed.budget !== undefined,
    problems: read?.problems ?? {},
    setOptions: (change: Partial<OptionsForm>) => setTyped({ ...typed, ...change }),
    /** What the main button would start. Putting the inputs back starts nothing. */
    chosen: !deciding ? plain : decision === "revert" ? undefined : ways[decision],
  };
}

function useQuote(
  { stageModels, ...course }: { slug: string; model: string | undefined; stageModels: StageChoices },
  asked: PlanRequest,
  enabled: boolean,
) {
  const request = { ...asked, stageModels };
  const { data, error, isPlaceholderData, refetch } = useQuery(
    useTRPC().run.quote.queryOptions(
      { ...course, request },
      // Only a change asks again. A price is never carried over from an earlier opening of the dialog.
      { enabled, placeholderData: keepPreviousData, gcTime: 0, staleTime: Number.POSITIVE_INFINITY },
    ),
  );
  return { request, error, refetch, quote: enabled ? data : undefined, outdated: isPlaceholderData };
}
