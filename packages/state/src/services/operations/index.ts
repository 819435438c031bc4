export { readFleet } from "./read-fleet.ts";
export { readTotals, type Totals } from "./read-totals.ts";
