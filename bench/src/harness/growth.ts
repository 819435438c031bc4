import type { Bench } from "./bench.ts";
import { type Cost, defineMeasure, type Measure } from "./measure.ts";
import { figure } from "./statistics.ts";

/** Two single timings of the same job differ by this much. Quadratic growth would be far beyond it. */
const NOISE = 1.25;
/** A heap grows in steps, so less than this is not told apart from nothing. */
const LEAST_MEGABYTES = 16;

/** The same measure for `--scale`: its time and memory at `times` the size, over those at the usual size. */
export function growthOf({ name, title, cost }: Measure, times: number): Measure | undefined {
  if (!cost) return undefined;
  const atMost = times * NOISE;
  const [time, memory] = [`${name}-time-growth`, `${name}-memory-growth`];

  async function costAlone(bench: Bench, size: number, measure: NonNullable<Measure["cost"]>): Promise<Cost> {
    return measure(bench, size).finally(() => bench.close());
  }

  return defineMeasure({
    name,
    title,
    targets: [
      { name: time, label: `time at ${times}× the size`, unit: "×", atMost },
      { name: memory, label: `memory at ${times}× the size`, unit: "×", atMost },
    ],
    async run(bench) {
      const usual = await costAlone(bench, 1, cost);
      const large = await costAlone(bench, times, cost);
      return {
        [time]: { value: large.ms / usual.ms, beside: `${figure(usual.ms)} ms, then ${figure(large.ms)} ms` },
        [memory]: {
          value: Math.max(large.megabytes, LEAST_MEGABYTES) / Math.max(usual.megabytes, LEAST_MEGABYTES),
          beside: `${figure(usual.megabytes)} MB added, then ${figure(large.megabytes)} MB`,
        },
      };
    },
  });
}
