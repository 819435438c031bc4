"use client";

import { Eye } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/ui/button.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { useViewOnlyReason } from "./use-me.ts";

/** In place of a form, so that a viewer does not write what they then cannot save. */
export function EditorsOnly({ children }: { children: ReactNode }) {
  const reason = useViewOnlyReason();
  if (!reason) return children;
  return (
    <EmptyState icon={Eye} title="This is for editors">
      {reason}
    </EmptyState>
  );
}

/** A button that changes something. A viewer sees it disabled, and why. */
export function EditorButton({ disabledBecause, ...props }: ComponentProps<typeof Button>) {
  return <Button {...props} disabledBecause={useViewOnlyReason() ?? disabledBecause} />;
}
