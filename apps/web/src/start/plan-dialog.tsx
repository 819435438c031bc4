"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import { explainError } from "@/api/explain-error.ts";
import type { PlanRequest } from "@/api/types.ts";
import { coursePath } from "@/course/paths.ts";
import { ChangeList } from "@/drift/change-list.tsx";
import { DriftChoices, RevertPreview, useRevertPreview } from "@/drift/drift-choices.tsx";
import { WhichIsWhich } from "@/drift/which-is-which.tsx";
import { useIsChoosingMaterial } from "@/material/material-toggle.tsx";
import { PlanMaterial } from "@/material/plan-material.tsx";
import { describePlan, scopeOf } from "@/plan/describe-plan.ts";
import { OldTextOffer } from "@/plan/old-text-offer.tsx";
import { PlanNotices } from "@/plan/plan-notices.tsx";
import { ModelChoice, PlanOptions } from "@/plan/plan-options.tsx";
import { PlanSummary } from "@/plan/plan-summary.tsx";
import { StageModels } from "@/plan/stage-models.tsx";
import { type Plan, usePlan } from "@/plan/use-plan.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { Loading } from "@/ui/states.tsx";

export interface PlanDialogProps {
  slug: string;
  /** Where the plan begins. The person can still change its options and decide on drift. */
  request?: PlanRequest;
  title: string;
  /** The words on the button that spends. */
  confirmLabel: string;
  /** How much of its budget the run has used, if the point is to raise that budget. */
  budgetUsedUsd?: number;
  /** The run is waiting at its budget, or at the top of its price. */
  atLimit?: boolean;
  onClose(): void;
  /** Called after `onClose`, once the run is queued. */
  onStarted?(): void;
}

/** Shows what a run would keep, write and cost, and starts exactly that. Open for as long as it is rendered. */
export function PlanDialog({
  slug,
  request = {},
  title,
  confirmLabel,
  budgetUsedUsd,
  atLimit = false,
  onClose,
  onStarted,
}: PlanDialogProps) {
  const trpc = useTRPC();
  const plan = usePlan(slug, request, budgetUsedUsd);
  const preview = useRevertPreview(slug, plan.deciding && plan.decision === "revert");
  const revert = useMutation(
    trpc.document.revertInputs.mutationOptions({ onSuccess: () => plan.setDecision("update") }),
  );
  const choosingMaterial = useIsChoosingMaterial();
  const start = useMutation(
    trpc.run.start.mutationOptions({
      onSuccess() {
        onClose();
        onStarted?.();
      },
    }),
  );

  const refusal = start.error && explainError(start.error);
  if (refusal?.reason === "already-running") {
    return (
      <Dialog
        key="already-running"
        title="It is already running"
        description="Someone got there first. Nothing was started twice, and nothing is paid twice."
        onClose={onClose}
        footer={
          <ButtonLink variant="primary" href={coursePath(slug)} onClick={onClose}>
            Watch its progress
          </ButtonLink>
        }
      >
        <Notice tone="accent">{refusal.message}</Notice>
      </Dialog>
    );
  }

  const { base, chosen, deciding, form } = plan;
  const quote = chosen?.quote;
  const model = plan.model ?? (quote ?? base.quote)?.model.choice;
  const error = base.error ?? chosen?.error;
  const planChanged = refusal?.reason === "plan-changed" || refusal?.reason === "context-changed";
  const priced = quote && (!quote.obstacle || quote.obstacle.code === "budget-too-small");
  // The refusal of a budget that is being typed stands under its field, where it moves nothing out of view.
  const tooSmall = priced && plan.budgetTyped && quote.obstacle;
  const problems = { ...(tooSmall && { budget: `${tooSmall.message} ${tooSmall.hint}` }), ...plan.problems };
  const total = quote && (
    <p role="status" className="font-semibold tabular-nums">
      {describePlan(quote)}
    </p>
  );
  const terms = (
    <>
      {quote && (
        <PlanNotices quote={tooSmall ? { ...quote, obstacle: undefined } : quote} onLeave={onClose} />
      )}
      {priced && <PlanSummary quote={quote} />}
      {quote && <PlanMaterial quote={quote} />}
      {base.quote && (
        <StageModels quote={quote ?? base.quote} chosen={plan.stageModels} onChange={plan.setStageModels} />
      )}
      {form && chosen && base.quote && (
        <PlanOptions
          form={form}
          problems={problems}
          budgetFirst={atLimit}
          scope={scopeOf(base.quote)}
          onChange={plan.setOptions}
        />
      )}
    </>
  );

  return (
    <Dialog
      title={deciding ? "The course has changed since it was written" : title}
      description={
        request.choices?.drift === "fresh"
          ? "Writes everything again from today's brief and curriculum. The old text stays in the history."
          : "Nothing is spent until you confirm."
      }
      wide={deciding && "two-columns"}
      onClose={onClose}
      footer={
        <>
          {planChanged && (
            <Notice
              tone="warn"
              className="mb-1 w-full"
              title="The course changed while this was open, so nothing was started"
            >
              This is the new plan. Confirm again if it is what you want.
            </Notice>
          )}
          <ErrorNotice error={revert.error ?? (!planChanged && start.error)} className="mb-1 w-full" />
          {deciding && <div className="mr-auto max-sm:w-full">{total}</div>}
          <Button onClick={onClose}>Not now</Button>
          {chosen ? (
            <EditorButton
              variant="primary"
              busy={!error && (!quote || chosen.outdated || choosingMaterial || start.isPending)}
              disabledBecause={whyNot(plan)}
              onClick={() =>
                quote &&
                start.mutate({ slug, model: plan.model, request: chosen.request, token: quote.token })
              }
            >
              {quote?.complete
                ? "Confirm"
                : deciding && plan.decision === "fresh"
                  ? "Start fresh"
                  : confirmLabel}
            </EditorButton>
          ) : (
            <EditorButton
              variant="primary"
              busy={revert.isPending || preview.isFetching}
              disabledBecause={
                (preview.isError || preview.data?.reversals.length === 0) && "There is nothing to put back."
              }
              onClick={() => preview.data && revert.mutate({ slug, token: preview.data.token })}
            >
              Put them back
            </EditorButton>
          )}
        </>
      }
    >
      {model && <ModelChoice value={model} onChange={plan.setModel} />}
      <ErrorNotice error={error} onRetry={base.error ? base.refetch : chosen?.refetch} />
      {!base.quote && !error && <Loading>Working out the price…</Loading>}
      {revert.isSuccess && <Notice tone="good">The brief and the curriculum are back as they were.</Notice>}
      {plan.sync.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {deciding && base.quote && <WhichIsWhich quote={base.quote} />}
      {quote && <OldTextOffer quote={quote} />}
      {deciding && base.quote ? (
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
          <ChangeList quote={base.quote} />
          <div className="space-y-4 lg:row-span-2">
            <DriftChoices plan={plan} quote={base.quote} />
            {!chosen && <RevertPreview preview={preview} />}
          </div>
          <div className="space-y-4">{terms}</div>
        </div>
      ) : (
        <>
          {priced && <div className="rounded-xl bg-sunken px-4 py-3 text-base">{total}</div>}
          {terms}
        </>
      )}
    </Dialog>
  );
}

function whyNot({ base, chosen, problems }: Plan): string | undefined {
  if (base.error || chosen?.error) return "The price could not be worked out.";
  if (chosen?.quote?.undecided && !chosen.quote.obstacle)
    return "First say which of these were only retitled.";
  return chosen?.quote?.obstacle?.message ?? Object.values(problems)[0];
}

export type PlanOpening = Omit<PlanDialogProps, "slug" | "onClose">;
export type OpenPlan = (opening: PlanOpening) => void;

/** The dialog keeps what it was opened with, even if the button that opened it changes or goes. */
export function usePlanDialog(slug: string): [dialog: ReactNode, open: OpenPlan] {
  const [opening, setOpening] = useState<PlanOpening>();
  const dialog = opening && <PlanDialog {...opening} slug={slug} onClose={() => setOpening(undefined)} />;
  return [dialog, setOpening];
}
