import type { RevisionView } from "@dogear/state";
import { fileAttributes } from "./attributes.ts";
import { isFile, isWritten, ofKind } from "./documents.ts";
import { currentInput, type InputKind } from "./load-input.ts";

/** The lessons that a file might be. */
export function claimsOf(file: RevisionView): string[] {
  return fileAttributes.decode(file.attributes).claims ?? [];
}

/** Lessons that some file might already be, with those files. Until a person says, they are never written. */
export function unresolvedLessons(documents: readonly RevisionView[]): Map<string, string[]> {
  const unresolved = new Map<string, string[]>();
  for (const file of ofKind(documents, "file").filter(isFile)) {
    for (const id of claimsOf(file)) unresolved.set(id, [...(unresolved.get(id) ?? []), file.path]);
  }
  return unresolved;
}

/** Files with an equal claim to be the brief, or the curriculum. */
export function tiedInputs(documents: readonly RevisionView[]): { kind: InputKind; paths: string[] }[] {
  return (["curriculum", "brief"] as const).flatMap((kind) => {
    if (isWritten(currentInput(documents, kind))) return [];
    const tied = ofKind(documents, "file").filter((file) => isFile(file) && file.attributes.mightBe === kind);
    return tied.length > 0 ? [{ kind, paths: tied.map(({ path }) => path) }] : [];
  });
}
