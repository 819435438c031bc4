import { badInput } from "@dogear/errors";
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

/** A source or an unused file, by the path that a person gave. */
export function requireFile(documents: readonly RevisionView[], path: string): RevisionView {
  const wanted = path.normalize().replace(/^\.\//, "");
  const head = documents.find((each) => isFile(each) && each.path.normalize() === wanted);
  if (!head) {
    const hint =
      "Give its path from the top of the course folder. Hidden, ignored and very large files are not taken in.";
    throw badInput("unknown-file", `The course has no file ${path}.`, hint);
  }
  if (!isCoursePart(head)) return head;
  const hint = "Only sources and unused files can be marked as material or left out.";
  throw badInput("not-material", `${path} is the course's own ${head.kind}.`, hint);
}

export function requireSource(documents: readonly RevisionView[], path: string): RevisionView {
  const file = requireFile(documents, path);
  if (file.kind === "source") return file;
  const hint = "To make it material, tick it on the Files tab, or use `dogear material --add`.";
  throw badInput("not-material", `${path} is only kept with the course, and has not been read.`, hint);
}
