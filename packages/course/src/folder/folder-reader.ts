import { DogearError } from "@dogear/errors";
import { sameBytes, sha256 } from "@dogear/state";
import type { Remembered, Sighted } from "../intake/compare-files.ts";
import { type Incoming, mayBeSource, prepare } from "../intake/incoming.ts";
import type { ListedFile } from "../reading/list-folder.ts";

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
      const bytes = await file.read();
      if (!bytes) continue;
      const checksum = sha256(bytes);
      const incoming = isSame(last, checksum) ? undefined : await prepareListed(file, bytes, isSource);
      this.#read.set(file.path, { stamp: file.stamp, sha256: checksum, incoming });
      // It may have been written again within the same tick of the clock, after we read it.
      if (!file.atRest) this.unsure.add(file.path);
    }
  }

  async #sight({ file, last, isSource }: Wanted): Promise<Sighted | "slow" | undefined> {
    const { path } = file;
    const as = (checksum: Uint8Array, ready?: Incoming): Sighted => ({
      path,
      sha256: checksum,
      prepare: async () => ready ?? prepareListed(file, (await file.read()) ?? vanished(path), isSource),
    });
    if (last?.stamp === file.stamp) return as(last.sha256);
    const ahead = this.#read.get(path);
    if (ahead?.stamp === file.stamp && (ahead.incoming || isSame(last, ahead.sha256)))
      return as(ahead.sha256, ahead.incoming);
    if (file.size > QUICK_BYTES) return "slow";

    const bytes = await file.read();
    if (!bytes) return undefined;
    const checksum = sha256(bytes);
    if (isSame(last, checksum)) return as(checksum);
    return isSource || mayBeSource(path) ? "slow" : as(checksum, await prepareListed(file, bytes, false));
  }
}

function isSame(last: Remembered | undefined, checksum: Uint8Array): boolean {
  return last !== undefined && sameBytes(last.sha256, checksum);
}

function prepareListed(
  { path, gitIgnored }: ListedFile,
  bytes: Buffer,
  isSource: boolean,
): Promise<Incoming> {
  return prepare({ path, bytes, gitIgnored }, undefined, { isSource });
}

function vanished(path: string): never {
  throw stillChanging(path);
}

export function stillChanging(path: string): DogearError {
  return new DogearError({
    kind: "bad-input",
    code: "file-still-changing",
    message: `${path} keeps changing while it is being read.`,
    hint: "Wait until it has been saved or copied, and try again.",
  });
}
