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

export function formatMicros(micros: number): string {
  return formatUsd(toUsd(micros));
}
