import { type PointerEvent, useState } from "react";
import type { Overview, OverviewRow } from "@/api/types.ts";
import type { View } from "./view.ts";

/**
 * While a mouse is over the lists, their rows are updated in place, and none comes, goes or moves. Both are held
 * together, because a row that came or went in the upper one would move all of the lower.
 */
export function useSteadyOverview(live: Overview, view: View) {
  const [holding, setHolding] = useState<{ view: View; overview: Overview }>();
  const held = holding?.view === view ? holding.overview : live;
  const latest = new Map([...live.urgent, ...live.courses].map((row) => [row.slug, row]));
  const updated = (rows: OverviewRow[]) => rows.map((row) => latest.get(row.slug) ?? row);
  const order = ({ urgent, courses }: Overview) =>
    [urgent, courses].map((rows) => rows.map(({ slug }) => slug)).join("/");
  const release = () => setHolding(undefined);
  return {
    urgent: updated(held.urgent),
    courses: updated(held.courses),
    isBehind: order(held) !== order(live),
    release,
    pointerProps: {
      onPointerMove({ pointerType }: PointerEvent) {
        if (pointerType === "mouse" && holding?.view !== view) setHolding({ view, overview: live });
      },
      onPointerLeave: release,
    },
  };
}
