import { accessSync, constants, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { makeFolder } from "@dogear/db/make-folder";
import { userCacheFolder } from "./env.ts";

const CHECKSUM_BYTES = 4;

/**
 * V8 compares only the source's length, and crashes on a damaged cache, so one checksum covers both. A cache
 * that cannot be read or written costs only time.
 */
export function codeCache(name: string, source: Buffer) {
  const sourceChecksum = crc32(source);
  const file = () => join(cacheFolder(), `${name}-${process.version}-${process.arch}`);
  return {
    read(): Buffer | undefined {
      try {
        const stored = readFileSync(file());
        const data = stored.subarray(0, -CHECKSUM_BYTES);
        return stored.readUInt32BE(data.length) === crc32(data, sourceChecksum) ? data : undefined;
      } catch {
        return undefined;
      }
    },
    write(data: Buffer): void {
      const checksum = Buffer.alloc(CHECKSUM_BYTES);
      checksum.writeUInt32BE(crc32(data, sourceChecksum));
      try {
        replace(file(), Buffer.concat([data, checksum]));
      } catch {}
    },
  };
}

/** A cache is code, so it lies only where its writer could already change what this user runs. */
function cacheFolder(): string {
  const own = join(__dirname, "..", ".cache");
  try {
    makeFolder(own);
    accessSync(own, constants.W_OK);
    return own;
  } catch {
    return userCacheFolder();
  }
}

function replace(file: string, contents: Buffer): void {
  const partial = `${file}.${process.pid}`;
  makeFolder(dirname(file));
  try {
    writeFileSync(partial, contents);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}
