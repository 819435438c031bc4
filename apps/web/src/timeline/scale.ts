export interface Span {
  start: number;
  end: number;
}

/** Places are shares of the width, from 0 to 1. */
export interface Scale {
  placeOf(time: number): number;
  /** Stretches in which nothing happened, each drawn narrow. */
  folds: (Span & { from: number; to: number })[];
  ticks: { time: number; place: number }[];
  busyMs: number;
}

const SHORTEST_FOLD_MS = 3000;
const MOST_FOLDS = 8;
const FOLD_WIDTH = 0.04;
const TICK_SPACING = 0.17;
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400];

/** A time axis on which a night's pause takes no more room than a minute's. */
export function buildScale(spans: readonly Span[]): Scale {
  const sorted = spans.toSorted((a, b) => a.start - b.start);
  const first = sorted[0]?.start ?? 0;
  const gaps: Span[] = [];
  let last = first;
  for (const { start, end } of sorted) {
    if (start > last) gaps.push({ start: last, end: start });
    last = Math.max(last, end);
  }

  const lengthOf = ({ start, end }: Span) => end - start;
  const total = (some: Span[]) => some.reduce((sum, span) => sum + lengthOf(span), 0);
  const worthFolding = Math.max(SHORTEST_FOLD_MS, (last - first - total(gaps)) * 0.15);
  const folded = gaps
    .filter((gap) => lengthOf(gap) > worthFolding)
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, MOST_FOLDS)
    .sort((a, b) => a.start - b.start);
  const busyMs = last - first - total(folded);
  const perMs = (1 - folded.length * FOLD_WIDTH) / Math.max(busyMs, 1);

  function placeOf(time: number): number {
    let place = (time - first) * perMs;
    for (const gap of folded) {
      const passed = Math.min(Math.max(time - gap.start, 0), lengthOf(gap));
      place += passed * (FOLD_WIDTH / lengthOf(gap) - perMs);
    }
    return place;
  }

  const folds = folded.map((gap) => ({ ...gap, from: placeOf(gap.start), to: placeOf(gap.end) }));
  const stepMs = 1000 * (TICK_SECONDS.find((seconds) => seconds * 1000 * perMs >= TICK_SPACING) ?? 604_800);
  const ticks: Scale["ticks"] = [];
  [first, ...folded.map(({ end }) => end)].forEach((begins, index) => {
    for (let time = begins; time <= (folded[index]?.start ?? last); time += stepMs) {
      const place = placeOf(time);
      const room = (folds[index]?.from ?? 1) - place;
      if (room > TICK_SPACING * 0.8) ticks.push({ time, place });
    }
  });
  return { placeOf, folds, ticks, busyMs };
}

export const percent = (share: number) => `${(100 * share).toFixed(3)}%`;
