import type { WithheldFile } from "@dogear/course";
import { listBriefly } from "@dogear/state";
import { command, count } from "./words.ts";

export function describeWithheld(files: readonly WithheldFile[]): string[] {
  if (files.length === 0) return [];
  const slugs = listBriefly([...new Set(files.map(({ slug }) => slug))]);
  return [
    `The database still holds ${count(files.length, "file")} of ${slugs} that may be private, and that nothing sends or exports any more. To see and delete them: ${command("purge")}`,
  ];
}
