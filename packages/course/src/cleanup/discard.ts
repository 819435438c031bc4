import { type Tally, toUsd } from "@dogear/state";

/** Recovery state that would go, or has gone, with its money in dollars. */
export interface Discard extends Omit<Tally, "unfinishedMicros" | "simulatedMicros"> {
  /** Paid work that is in no document yet, and would be bought again. */
  unfinishedUsd: number;
  /** The same for the demo model, whose prices are made up. */
  simulatedUsd: number;
}

export function discardOf({ unfinishedMicros, simulatedMicros, ...counts }: Tally): Discard {
  return { ...counts, unfinishedUsd: toUsd(unfinishedMicros), simulatedUsd: toUsd(simulatedMicros) };
}
