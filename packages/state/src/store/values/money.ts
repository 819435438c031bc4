const MICROS_PER_DOLLAR = 1_000_000;

export function toMicros(usd: number): number {
  return Math.round(usd * MICROS_PER_DOLLAR);
}

export function toUsd(micros: number): number {
  return micros / MICROS_PER_DOLLAR;
}

/** In cents, except that an amount under a cent keeps its digits: something never reads as nothing. */
export function formatUsd(usd: number): string {
  return `$${usd > 0 && usd < 0.01 ? Number(usd.toPrecision(1)) : usd.toFixed(2)}`;
}

/** An unknown price never reads as $0, and the demo model's never as real money. */
export function formatMoney(usd: number | null, simulated = false): string {
  if (usd === null) return "price unknown";
  return simulated ? `${formatUsd(usd)} (simulated)` : formatUsd(usd);
}

export function formatMicros(micros: number): string {
  return formatUsd(toUsd(micros));
}

/** For amounts that are shown side by side, and must not look equal when one falls short of the other. */
export function inCents(micros: number, round: (cents: number) => number): number {
  const cent = MICROS_PER_DOLLAR / 100;
  return round(micros / cent) * cent;
}

/**
 * An amount as a person types it, in any field or flag: "12.50", "$12.50" or "12,50". Undefined for anything else,
 * and for "1,250", which is a thousand times more in one country than in another.
 */
export function readAmount(typed: string): number | undefined {
  const text = typed.trim().replace(/^\$\s*/, "");
  if (!/^(?:\d+[.,]?\d*|[.,]\d+)$/.test(text) || /^[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  return Number(text.replace(",", "."));
}

/** Follows "such as" wherever an amount is refused. */
export const AMOUNT_EXAMPLES = "12.50 or 1250, with no mark between the thousands";
