import type { Outputs } from "@dogear/api";
import { formatMoney, list } from "@/format/words.ts";

export type Storage = Outputs["cleanup"]["storage"];
export type StoredCourse = Storage["courses"][number];
export type Cleanup = Outputs["cleanup"]["preview"];
export type Discard = Cleanup["total"];

/** What its unfinished work cost, if there is any. */
export function unfinishedCost({ unfinishedUsd, simulatedUsd, unpricedCalls }: Discard): string | undefined {
  const amounts = [
    unfinishedUsd > 0 && formatMoney(unfinishedUsd),
    simulatedUsd > 0 && formatMoney(simulatedUsd, true),
    unpricedCalls > 0 && "an unknown amount",
  ].filter((amount) => amount !== false);
  return amounts.length > 0 ? list(amounts) : undefined;
}
