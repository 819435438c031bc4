import { useMemo } from "react";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { ScrollingText } from "@/ui/scrolling-text.tsx";
import { SideCard } from "@/ui/side-card.tsx";

interface ValueCardProps {
  title: string;
  value: unknown;
  /** In place of a value. */
  absent: string;
  simulated?: boolean;
}

export function ValueCard({ title, value, absent, simulated }: ValueCardProps) {
  const text = useMemo(() => (typeof value === "string" ? value : JSON.stringify(value, null, 2)), [value]);
  const isEmpty = value === undefined || text === "{}";
  return (
    <SideCard title={title} badge={simulated && !isEmpty && <SimulatedBadge />}>
      {isEmpty ? (
        <p className="text-muted">{absent}</p>
      ) : (
        <ScrollingText className="max-h-96 font-mono text-xs">{text}</ScrollingText>
      )}
    </SideCard>
  );
}
