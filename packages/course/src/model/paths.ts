import type { RevisionView } from "@dogear/state";
import { isFile } from "./documents.ts";

/** Hands out paths for new and renamed documents, never one that another file has. */
export class Paths {
  readonly #holders: Map<string, string | undefined>;

  constructor(documents: readonly RevisionView[]) {
    this.#holders = new Map(
      documents.filter(isFile).map((each) => [each.path.toLowerCase(), each.documentId]),
    );
  }

  claim(wanted: string, head: RevisionView | undefined): string {
    if (head && isFile(head) && head.path === wanted) return wanted;
    const isTaken = (path: string) =>
      this.#holders.has(path) && !(head && this.#holders.get(path) === head.documentId);
    const path = freePath(wanted, isTaken);
    this.#holders.set(path.toLowerCase(), head?.documentId);
    return path;
  }
}

/** `path`, or a numbered variant of it that no other file has, whatever the file system's view of letter case. */
export function freePath(path: string, isTaken: (lowerCase: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const candidate = copy === 1 ? path : path.replace(/(\.[^./]+)?$/, `-${copy}$1`);
    if (!isTaken(candidate.toLowerCase())) return candidate;
  }
}
