import { limitOf, type Measure, meets, type Reading, type Target } from "./measure.ts";
import { figure } from "./statistics.ts";

export interface Result {
  measure: Measure;
  /** Undefined if it failed. */
  readings: Record<string, Reading> | undefined;
}

/** One entry for each target. That of a measure which failed has no value, and is not met. */
export function toJson(results: readonly Result[]) {
  return results.flatMap(({ measure, readings }) =>
    measure.targets.map((target) => {
      const value = readings?.[target.name]?.value;
      return {
        name: target.name,
        value: value === undefined ? null : Number(value.toPrecision(4)),
        target: limitOf(target),
        met: value !== undefined && meets(target, value),
      };
    }),
  );
}

export function toText(results: readonly Result[]): string {
  const lines = results.flatMap(({ measure, readings }) => [
    measure.title,
    ...(measure.targets.length === 0 ? [`  ${readings ? "passed" : "FAILED"}`] : []),
    ...measure.targets.flatMap((target) => {
      const { value, verdict, beside } = describe(target, readings?.[target.name]);
      return [`  ${verdict.padEnd(7)}${target.label}: ${value} (${goalOf(target)})`, `         ${beside}`];
    }),
  ]);
  return lines.join("\n");
}

export function toMarkdown(results: readonly Result[]): string {
  const rows = results.flatMap(({ measure, readings }) => {
    if (measure.targets.length === 0)
      return [[measure.title, "", "every check", readings ? "met" : "FAILED", ""]];
    return measure.targets.map((target) => {
      const { value, verdict, beside } = describe(target, readings?.[target.name]);
      return [`${measure.title}: ${target.label}`, value, goalOf(target), verdict, beside];
    });
  });
  const head = ["Measure", "Result", "Target", "Verdict", "Beside"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function describe(target: Target, reading: Reading | undefined) {
  if (!reading) return { value: "none", verdict: "FAILED", beside: "" };
  const verdict = meets(target, reading.value) ? "met" : "MISSED";
  return { value: withUnit(reading.value, target), verdict, beside: reading.beside };
}

function goalOf(target: Target): string {
  return `${"atMost" in target ? "at most" : "at least"} ${withUnit(limitOf(target), target)}`;
}

function withUnit(value: number, { unit }: Target): string {
  return `${figure(value)}${/^[a-z]/i.test(unit) ? " " : ""}${unit}`;
}
