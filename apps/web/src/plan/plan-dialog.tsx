"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/api/client.tsx";
import type { PlanRequest } from "@/api/types.ts";
import { formatMoney } from "@/format/money.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

export interface PlanDialogProps {
  slug: string;
  /** Where the plan begins. The person can still change its options and decide on drift. */
  request?: PlanRequest;
  title?: string;
  /** The words on the button that spends. */
  confirmLabel?: string;
  onClose(): void;
  /** Called after `onClose`, once the run is queued. */
  onStarted?(): void;
}

/** Shows what a run would keep, write and cost, and starts exactly that. Open for as long as it is rendered. */
export function PlanDialog({
  slug,
  request,
  title = "Start",
  confirmLabel = "Start",
  onClose,
  onStarted,
}: PlanDialogProps) {
  const trpc = useTRPC();
  const { data: quote, error } = useQuery(trpc.run.quote.queryOptions({ slug, request }));
  const start = useMutation(trpc.run.start.mutationOptions());
  const onSuccess = () => {
    onClose();
    onStarted?.();
  };
  return (
    <Dialog
      {...{ title, onClose }}
      description={quote && formatMoney(quote.estimateUsd, quote.model.simulated)}
      footer={
        quote && (
          <Button
            variant="primary"
            onClick={() => start.mutate({ slug, request, token: quote.token }, { onSuccess })}
          >
            {confirmLabel}
          </Button>
        )
      }
    >
      <ErrorNotice error={error ?? start.error} />
    </Dialog>
  );
}
