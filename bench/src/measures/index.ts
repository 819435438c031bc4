import type { Measure } from "../harness/measure.ts";
import { course } from "./course.ts";
import { DASHBOARD } from "./dashboard/index.ts";
import { disk } from "./disk.ts";
import { quotes } from "./quotes.ts";
import { replay } from "./replay.ts";
import { resumeClick } from "./resume-click.ts";
import { direct, pooled } from "./scale-out.ts";
import { status } from "./status.ts";
import { statusWithMedia } from "./status-media.ts";
import { manyRuns, oneRun } from "./steps.ts";
import { streams } from "./streams.ts";
import { takeover } from "./takeover.ts";

/** In the order in which they run and are reported. `takeover` is last: it counts the leases lost in the others. */
export const MEASURES: readonly Measure[] = [
  oneRun,
  manyRuns,
  replay,
  disk,
  resumeClick,
  course,
  quotes,
  ...DASHBOARD,
  streams,
  status,
  statusWithMedia,
  direct,
  pooled,
  takeover,
];
