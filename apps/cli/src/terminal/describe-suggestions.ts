import type { SuggestionView } from "@dogear/course";
import type { Change } from "@dogear/formats/edits";
import { normaliseText } from "@dogear/formats/text";
import { command, count, table } from "./words.ts";

/** Its lesson's number or, where that lesson has several, the start of its id. */
export function nameOf({ lesson, suggestionId }: SuggestionView, all: readonly SuggestionView[]): string {
  return all.filter((each) => each.lesson === lesson).length > 1 ? suggestionId.slice(0, 8) : lesson;
}

export function describeEdits(changes: readonly Change[]): string[] {
  const marked = (mark: string, text: string) =>
    text.trim() === ""
      ? []
      : text
          .replace(/^\n+|\n+$/g, "")
          .split("\n")
          .map((line) => `    ${mark} ${line}`);
  return changes.flatMap(({ before, after, heading, line }, index) => [
    `  Change ${index + 1}${heading ? `, under "${heading}"` : ""}${line === undefined ? ". It no longer fits, because these lines have been edited since" : `, at line ${line}`}:`,
    ...marked("-", before),
    ...marked("+", after),
  ]);
}

/** `shown` of `all` the suggestions that are waiting, each with its changes and what to type about it. */
export function describeSuggestions(
  shown: readonly SuggestionView[],
  all: readonly SuggestionView[],
  course: string,
): string[] {
  return shown.flatMap((suggestion) => {
    const { label, instruction, summary, changes, simulated } = suggestion;
    const decide = (flag: string, ...rest: string[]) =>
      command("suggestions", course, flag, nameOf(suggestion, all), ...rest);
    const fitting = changes.flatMap(({ line }, index) => (line === undefined ? [] : index + 1));
    const asked = instruction ? `for "${normaliseText(instruction)}"` : "to bring it up to date";
    return [
      `${label}: ${count(changes.length, simulated ? "simulated change" : "change")} suggested, ${asked}.`,
      ...(summary ? [`  ${summary}`] : []),
      ...describeEdits(changes),
      ...table([
        ...(fitting.length > 0 && fitting.length === changes.length
          ? [["  Accept it:", decide("--accept")]]
          : []),
        ...(fitting.length > 0 && changes.length > 1
          ? [["  Accept only some:", decide("--accept", "--changes", String(fitting[0]))]]
          : []),
        [fitting.length > 0 ? "  Refuse it:" : "  Close it:", decide("--refuse")],
      ]),
    ];
  });
}
