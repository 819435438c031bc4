import type { Bench } from "./bench.ts";

export type Target = {
  /** Its name in the JSON. */
  name: string;
  /** What the value is, in a few words. */
  label: string;
  /** Printed after the value: "ms", "×". */
  unit: string;
} & ({ atMost: number } | { atLeast: number });

export interface Reading {
  value: number;
  /** What to read it beside: the medians behind a ratio, or a bare round trip. */
  beside: string;
}

/** What a job took. Memory is what it added to the process that did it, not the process's whole size. */
export interface Cost {
  ms: number;
  megabytes: number;
}

/** A measure throws if the work that it timed was not really done. */
export interface Measure<Name extends string = string> {
  /** For `--only`. */
  name: string;
  title: string;
  /** None, for one that only checks. */
  targets: readonly (Target & { name: Name })[];
  run(bench: Bench): Promise<Record<NoInfer<Name>, Reading>>;
  /** For `--scale`: does the job once, at `times` its usual size. */
  cost?(bench: Bench, times: number): Promise<Cost>;
}

/** Has the compiler check that there is a reading for every target. */
export function defineMeasure<const Name extends string = never>(measure: Measure<Name>): Measure {
  return measure;
}

export function limitOf(target: Target): number {
  return "atMost" in target ? target.atMost : target.atLeast;
}

export function meets(target: Target, value: number): boolean {
  return "atMost" in target ? value <= target.atMost : value >= target.atLeast;
}
