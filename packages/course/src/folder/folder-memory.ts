import type { Transaction } from "@dogear/db";
import { sameBytes } from "@dogear/state";
import type { Remembered } from "../intake/compare-files.ts";

/** What the folder last held of each document. */
export class FolderMemory {
  readonly #tx: Transaction;
  readonly #folderId: string;
  readonly #files: Map<string, Remembered>;

  constructor(tx: Transaction, link: { id: string }, files: Remembered[]) {
    this.#tx = tx;
    this.#folderId = link.id;
    this.#files = new Map(files.map((file) => [file.documentId, file]));
  }

  get all(): Remembered[] {
    return [...this.#files.values()];
  }

  /** Makes these the whole of what is remembered. */
  async replace(files: readonly Remembered[]): Promise<void> {
    const now = new Map(files.map((file) => [file.documentId, file]));
    const same = (a?: Remembered, b?: Remembered) =>
      a && b && a.path === b.path && sameBytes(a.sha256, b.sha256);
    const outdated = this.all
      .filter((file) => !same(file, now.get(file.documentId)))
      .map(({ documentId }) => documentId);
    const fresh = [...now.values()].filter((file) => !same(file, this.#files.get(file.documentId)));
    const folderId = this.#folderId;

    if (outdated.length > 0)
      await this.#tx.linkedFile.deleteMany({ where: { folderId, documentId: { in: outdated } } });
    if (fresh.length > 0) {
      const data = fresh.map(({ documentId, path, sha256 }) => ({
        folderId,
        documentId,
        path,
        sha256: new Uint8Array(sha256),
      }));
      await this.#tx.linkedFile.createMany({ data });
    }
  }
}
