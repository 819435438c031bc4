import { formatUsd } from "@dogear/state/money";

/** An unknown price never reads as $0, and the demo model's never as real money. */
export function formatMoney(usd: number | null, simulated = false): string {
  if (usd === null) return "price unknown";
  return simulated ? `${formatUsd(usd)} (simulated)` : formatUsd(usd);
}
