import { type ReactNode, useState } from "react";
import { PlanDialog, type PlanDialogProps } from "./plan-dialog.tsx";

export type PlanOpening = Omit<PlanDialogProps, "slug" | "onClose">;
export type OpenPlan = (opening: PlanOpening) => void;

/** The dialog keeps what it was opened with, even if the button that opened it changes or goes. */
export function usePlanDialog(slug: string): [dialog: ReactNode, open: OpenPlan] {
  const [opening, setOpening] = useState<PlanOpening>();
  const dialog = opening && <PlanDialog {...opening} slug={slug} onClose={() => setOpening(undefined)} />;
  return [dialog, setOpening];
}
