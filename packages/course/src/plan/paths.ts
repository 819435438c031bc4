import type { RevisionView } from "@dogear/state";
import { freePath, isFile } from "../course/documents.ts";

/** Hands out paths for new and renamed documents, never one that another file has. */
export class Paths {
  readonly #taken: Set<string>;

  constructor(documents: readonly RevisionView[]) {
    this.#taken = new Set(documents.filter(isFile).map(({ path }) => path.toLowerCase()));
  }

  claim(wanted: string, head: RevisionView | undefined): string {
    if (head && isFile(head) && head.path === wanted) return wanted;
    const path = freePath(wanted, this.#taken);
    this.#taken.add(path.toLowerCase());
    return path;
  }
}

/** A file that a person named keeps its name, with the new number in place of the old. */
export function renumbered(path: string, from: string, to: string): string | undefined {
  if (!/^[\w.-]+$/.test(from + to) || to.includes("..")) return undefined;
  const number = new RegExp(`(?<![\\d.])${from.replaceAll(".", "\\.")}(?!\\.?\\d)(?=[^/]*$)`);
  return number.test(path) ? path.replace(number, to) : undefined;
}
