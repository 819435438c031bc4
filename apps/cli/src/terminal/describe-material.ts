import type { Coverage, MaterialFile, Quote, WithheldFile } from "@dogear/course";
import { listBriefly } from "@dogear/errors";
import { command, count } from "./words.ts";

const LISTED_AT_MOST = 20;

/** Which files a start would send, and how to change that. Nothing, if it would send none and none could be. */
export function describeMaterial({ material }: Quote, name: string): string[] {
  const paths = (test: (file: MaterialFile) => boolean) => material.filter(test).map(({ path }) => path);
  const sent = paths(({ sent, warning }) => sent && !warning);
  const unsent = paths(({ sent }) => !sent);
  const unread = paths(({ sent, warning }) => sent && warning !== undefined);
  const rest = sent.length - LISTED_AT_MOST;
  return [
    ...(sent.length > 0
      ? [
          `The model is sent ${count(sent.length, "file")} of material:`,
          ...sent.slice(0, LISTED_AT_MOST).map((path) => `  ${path}`),
          ...(rest > 0 ? [`  and ${rest} more. See them all: ${command("material", name)}`] : []),
          `.gitignore does not keep out files under sources/. To leave one out: ${command("material", name, "--leave-out", "FILE")}`,
        ]
      : []),
    ...(unread.length > 0 ? [`Could not be read: ${listBriefly(unread)}.`] : []),
    ...(unsent.length > 0
      ? [`Not sent: ${listBriefly(unsent)}. To send one: ${command("material", name, "--add", "FILE")}`]
      : []),
  ];
}

export function describeCoverage({ sections, lessons }: Coverage): string | undefined {
  if (sections.length === 0 || lessons.length === 0) return undefined;
  const open = sections.filter(({ standing }) => standing !== "not-for-learners");
  const uncovered = open.filter(({ standing }) => standing === "uncovered").length;
  return [
    uncovered === 0
      ? "Every section that is for learners reaches a lesson."
      : `${uncovered.toLocaleString("en")} of the ${count(open.length, "section")} of the material ${uncovered === 1 ? "reaches" : "reach"} no lesson.`,
    ...(lessons.some(({ hasCard }) => hasCard) ? [] : ["That is by search, since there is no blueprint."]),
  ].join(" ");
}

export function describeWithheld(files: readonly WithheldFile[]): string[] {
  if (files.length === 0) return [];
  const slugs = listBriefly([...new Set(files.map(({ slug }) => slug))]);
  return [
    `The database still holds ${count(files.length, "file")} of ${slugs} that may be private, and that nothing sends or exports any more. To see and delete them: ${command("purge")}`,
  ];
}
