import type { Transaction } from "@dogear/db";
import type { ListedFile } from "@dogear/formats/scan";
import { sameBytes } from "@dogear/state";
import type { Remembered } from "../take-in/compare-files.ts";

/** What to remember of the files that turned out to be documents. `checksums` and `ids` are by path. */
export function rememberedOf(
  files: readonly ListedFile[],
  checksums: ReadonlyMap<string, Uint8Array>,
  ids: ReadonlyMap<string, string>,
): Remembered[] {
  return files.flatMap(({ path, stamp, atRest }) => {
    const [documentId, sha256] = [ids.get(path), checksums.get(path)];
    return documentId && sha256 ? [{ documentId, path, sha256, stamp: atRest ? stamp : null }] : [];
  });
}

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
      a && b && a.path === b.path && sameBytes(a.sha256, b.sha256) && (a.stamp ?? null) === (b.stamp ?? null);
    const outdated = this.all
      .filter((file) => !same(file, now.get(file.documentId)))
      .map(({ documentId }) => documentId);
    const fresh = [...now.values()].filter((file) => !same(file, this.#files.get(file.documentId)));
    const folderId = this.#folderId;

    if (outdated.length > 0)
      await this.#tx.linkedFile.deleteMany({ where: { folderId, documentId: { in: outdated } } });
    if (fresh.length > 0) {
      const data = fresh.map(({ documentId, path, sha256, stamp }) => ({
        folderId,
        documentId,
        path,
        stamp,
        sha256: new Uint8Array(sha256),
      }));
      await this.#tx.linkedFile.createMany({ data });
    }
  }
}
