import { type PointerEvent, useState } from "react";

/** While a mouse is over a live list, its rows are updated in place, and none comes, goes or moves. */
export function useSteadyRows<Row>(live: Row[], keyOf: (row: Row) => string) {
  const [held, setHeld] = useState<Row[]>();
  const latest = new Map(live.map((row) => [keyOf(row), row]));
  return {
    rows: held?.map((row) => latest.get(keyOf(row)) ?? row) ?? live,
    pointerProps: {
      onPointerMove: (event: PointerEvent) => event.pointerType === "mouse" && setHeld(held ?? live),
      onPointerLeave: () => setHeld(undefined),
    },
  };
}
