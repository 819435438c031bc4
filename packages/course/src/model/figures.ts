import { hex, type RevisionView } from "@dogear/state";
import { isFile, isWritten, ofKind } from "./documents.ts";

// A picture that was inside a source is stored under that source's path, so that whatever withholds, purges or forks
// the source does the same to it. Everywhere else it goes by the path in its `figure` attribute, which is made of its
// checksum. It is never deleted: a lesson keeps its picture when the source is replaced.

/** Whether a file has the very bytes that a figure of its name has. */
export function isUnchangedFigure(path: string, sha256: Uint8Array): boolean {
  return path.startsWith(`figures/${hex(sha256).slice(0, 12)}.`);
}

/** Every stored figure as the file that links name, once. A person's own file at that path takes its place. */
export function figureFiles(documents: readonly RevisionView[]): RevisionView[] {
  const own = new Set(documents.filter(isFile).map(({ path }) => path));
  const figures = ofKind(documents, "figure")
    .filter(isWritten)
    .map((figure) => ({ ...figure, kind: "file", path: figure.attributes.figure ?? "", attributes: {} }));
  return [...new Map(figures.map((figure) => [figure.path, figure])).values()].filter(
    ({ path }) => !own.has(path),
  );
}

/** The figures that today's texts show: those of lessons and sources, or only the texts that `count`. */
export function shownFigures(
  documents: readonly RevisionView[],
  counts: (text: RevisionView) => boolean = () => true,
): RevisionView[] {
  const texts = documents.filter((text) => isWritten(text) && counts(text));
  const shown = new Set(texts.flatMap(({ provenance }) => provenance.notes.figures?.split(" ") ?? []));
  return figureFiles(documents).filter(({ path }) => shown.has(path));
}
