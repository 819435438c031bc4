import type { Measure } from "../harness/measure.ts";
import { replay } from "./replay.ts";
import { manyRuns, oneRun } from "./steps.ts";

/** In the order in which they run and are reported. */
export const MEASURES: readonly Measure[] = [oneRun, manyRuns, replay];
