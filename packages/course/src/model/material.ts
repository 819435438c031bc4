import { isHiddenPath } from "@dogear/formats/recognise";
import type { RevisionView } from "@dogear/state";
import { isFile, isInternal } from "./documents.ts";

/**
 * A source's `material` attribute. `marked` and `left-out` are a person's word. `loose` came in a folder that held
 * nothing but material, and stays material once that folder has a brief. Without one, its place decides.
 */
export const MATERIAL_MARKS = ["marked", "loose", "left-out"] as const;
export type MaterialMark = (typeof MATERIAL_MARKS)[number];

export function markOf(attributes: Record<string, string> | undefined): MaterialMark | undefined {
  return MATERIAL_MARKS.find((mark) => mark === attributes?.material);
}

export function isUnderSources(path: string): boolean {
  return /^sources\//i.test(path);
}

/** Whether a model may be sent this file. */
export function isMaterial(file: RevisionView): boolean {
  if (file.kind !== "source" || !isFile(file) || isHiddenPath(file.path)) return false;
  const mark = markOf(file.attributes);
  return mark ? mark !== "left-out" : isUnderSources(file.path);
}

/** Anything but material and a person's other files: the course would not be whole without it. */
export function isCoursePart({ kind }: Pick<RevisionView, "kind">): boolean {
  return kind !== "file" && kind !== "source" && !isInternal({ kind });
}
