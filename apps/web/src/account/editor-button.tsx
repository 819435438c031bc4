"use client";

import type { ComponentProps } from "react";
import { Button } from "@/ui/button.tsx";
import { useViewOnlyReason } from "./use-role.ts";

/** A button that changes something. A viewer sees it disabled, and why. */
export function EditorButton({ disabledBecause, ...props }: ComponentProps<typeof Button>) {
  return <Button {...props} disabledBecause={useViewOnlyReason() ?? disabledBecause} />;
}
