"use client";

import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "@/ui/states.tsx";
import { useViewOnlyReason } from "./use-role.ts";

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
