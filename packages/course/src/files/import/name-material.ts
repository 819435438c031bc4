import type { CourseFile } from "@dogear/formats/archive";
import { type RevisionView, sameBytes } from "@dogear/state";
import { isFile } from "../../model/documents.ts";
import { freePath } from "../../model/paths.ts";
import { type Remembered, sighted } from "../take-in/compare-files.ts";

interface Named {
  files: CourseFile[];
  /** The files that a person chose to replace, as they are now. */
  replaced: Remembered[];
  warnings: string[];
}

/**
 * Gives added material its paths. It takes the place only of the files in `replace`. Names that differ only in
 * letter case are one name, as they are on most disks.
 */
export function nameMaterial(
  material: readonly CourseFile[],
  heads: readonly RevisionView[],
  replace: readonly string[],
): Named {
  const fold = (path: string) => path.normalize().toLowerCase();
  const stored = new Map(heads.filter(isFile).map((head) => [fold(head.path), head]));
  const added = new Set(material.map(({ path }) => fold(path)));
  const chosen = new Set(replace.map(fold));
  const named: Named = { files: [], replaced: [], warnings: [] };

  for (const file of material) {
    const other = stored.get(fold(file.path));
    if (!other) {
      named.files.push(file);
      continue;
    }
    const { sha256 } = sighted(file);
    const holdsIt = (head: RevisionView | undefined) => head !== undefined && sameBytes(head.sha256, sha256);
    if (chosen.has(fold(file.path)) && !holdsIt(other)) {
      named.files.push({ ...file, path: other.path });
      named.replaced.push(other);
      continue;
    }
    const path = freePath(file.path, (each) =>
      stored.has(each) ? !holdsIt(stored.get(each)) : added.has(each),
    );
    const twin = stored.get(fold(path));
    if (twin) {
      named.warnings.push(`The course already has this very file, as ${twin.path}.`);
      continue;
    }
    added.add(fold(path));
    named.files.push({ ...file, path });
    named.warnings.push(`The course already has ${other.path}, so both are kept. The new one is ${path}.`);
  }
  return named;
}
