"use client";

import { CircleAlert } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import { EmptyState } from "@/ui/states.tsx";

export default function PageError() {
  return (
    <EmptyState
      icon={CircleAlert}
      title="This page could not be shown"
      action={<Button onClick={() => window.location.reload()}>Reload</Button>}
    >
      Your courses are safe, and any that are being written carry on.
    </EmptyState>
  );
}
