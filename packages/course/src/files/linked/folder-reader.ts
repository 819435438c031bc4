import type { ListedFile } from "@dogear/formats/scan";
import { stillChanging } from "@dogear/formats/scan";
import { sameBytes } from "@dogear/state";
import { type Remembered, type Sighted, sighted } from "../take-in/compare-files.ts";
import { type Incoming, mayBeSource, prepare } from "../take-in/incoming.ts";

/** A file, what its folder last held at that path, and whether the course has a source there. */
export interface Wanted {
  file: ListedFile;
  last: Remembered | undefined;
  isSource: boolean;
}

/** A smaller file is read under the folder's lock, or a run that is copying lessons out could keep us from ever getting it. */
const QUICK_BYTES = 1024 * 1024;
const FILES_AT_ONCE = 16;

/**
 * Reads what has changed in a folder, and nothing else. Large files and sources are slow, so they are set aside
 * while a lock is held, read between two holds of it, and remembered for the second.
 */
export class FolderReader {
  /** Paths whose stamps do not vouch for what was read. */
  readonly unsure = new Set<string>();
  readonly #read = new Map<string, { stamp: string; sha256: Uint8Array; incoming?: Incoming }>();

  /** The files as they are, unless some are `slow`: then those must be read ahead first. */
  async look(wanted: readonly Wanted[]): Promise<{ files: Sighted[]; slow: Wanted[] }> {
    const [files, slow]: [Sighted[], Wanted[]] = [[], []];
    for (let from = 0; from < wanted.length; from += FILES_AT_ONCE) {
      const some = wanted.slice(from, from + FILES_AT_ONCE);
      const found = await Promise.all(some.map((each) => this.#sight(each)));
      for (const [index, each] of some.entries()) {
        const sighting = found[index];
        if (sighting === "slow") slow.push(each);
        else if (sighting) files.push(sighting);
      }
    }
    return { files, slow };
  }

  async readAhead(slow: readonly Wanted[]): Promise<void> {
    for (const { file, last, isSource } of slow) {
      const read = await file.read();
      if (!read) continue;
      const { sha256, prepare } = sighted(read);
      const incoming = isSame(last, sha256) ? undefined : await prepare({ isSource });
      this.#read.set(file.path, { stamp: file.stamp, sha256, incoming });
      // It may have been written again within the same tick of the clock, after we read it.
      if (!file.atRest) this.unsure.add(file.path);
    }
  }

  async #sight({ file, last, isSource }: Wanted): Promise<Sighted | "slow" | undefined> {
    const { path } = file;
    const as = (sha256: Uint8Array, ready?: Incoming): Sighted => ({
      path,
      sha256,
      prepare: async () => ready ?? prepare((await file.read()) ?? vanished(path), undefined, { isSource }),
    });
    if (last?.stamp === file.stamp) return as(last.sha256);
    const ahead = this.#read.get(path);
    if (ahead?.stamp === file.stamp && (ahead.incoming || isSame(last, ahead.sha256)))
      return as(ahead.sha256, ahead.incoming);
    if (file.size > QUICK_BYTES) return "slow";

    const read = await file.read();
    if (!read) return undefined;
    const { sha256 } = sighted(read);
    if (isSame(last, sha256)) return as(sha256);
    return isSource || mayBeSource(path) ? "slow" : as(sha256, await prepare(read));
  }
}

function isSame(last: Remembered | undefined, checksum: Uint8Array): boolean {
  return last !== undefined && sameBytes(last.sha256, checksum);
}

function vanished(path: string): never {
  throw stillChanging(path);
}
