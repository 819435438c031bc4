import type { RevisionView } from "@dogear/state";
import { freePath, isFile } from "./documents.ts";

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
