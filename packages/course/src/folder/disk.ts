import { randomUUID } from "node:crypto";
import { lstat, open, readdir, readFile, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { makeFolder } from "@dogear/db/make-folder";
import { codeOf } from "@dogear/errors";
import { sha256 } from "@dogear/state";

const TEMPORARY = /^\.[\da-f-]{36}\.dogear-tmp$/;

/** What is at a path: nothing, a file with this checksum, or something that is not ours to touch. */
export type OnDisk = { kind: "absent" } | { kind: "file"; sha256: Uint8Array } | { kind: "foreign" };

/** Looks at each part of the path without following links, so that none can lead outside the folder. */
export async function inspect(root: string, path: string): Promise<OnDisk> {
  const parts = path.split("/");
  if (parts.some((part) => part === "" || part === "." || part === "..")) return { kind: "foreign" };
  try {
    for (let depth = 1; depth <= parts.length; depth++) {
      const stats = await lstat(join(root, ...parts.slice(0, depth)));
      if (depth < parts.length ? !stats.isDirectory() : !stats.isFile()) return { kind: "foreign" };
    }
    return { kind: "file", sha256: sha256(await readFile(join(root, path))) };
  } catch (error) {
    if (codeOf(error) === "ENOENT") return { kind: "absent" };
    throw error;
  }
}

/**
 * Writes by rename, and syncs both the file and its folder. Otherwise a power cut could leave a file empty
 * or absent after we had noted it as written, and that would be read as a person's deletion.
 */
export async function writeWhole(root: string, path: string, bytes: Uint8Array): Promise<void> {
  await writeByRename(root, path, bytes);
  await syncFolder(dirname(join(root, path)));
}

/** The first half of `writeWhole`, for a caller that writes many files and then syncs their folders. */
export async function writeByRename(root: string, path: string, bytes: Uint8Array): Promise<void> {
  const target = join(root, path);
  const temporary = join(dirname(target), `.${randomUUID()}.dogear-tmp`);
  makeFolder(dirname(target));
  const file = await open(temporary, "wx");
  try {
    await file.writeFile(bytes);
    await file.sync();
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}

/** Removes what writers that were killed have left. The caller holds the folder's lock, so none is at work. */
export async function removeTemporaries(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (TEMPORARY.test(name)) await rm(join(folder, name), { force: true });
  }
}

export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path);
  // Some network file systems cannot sync a folder, and do not need to.
  await folder
    .sync()
    .catch(() => {})
    .finally(() => folder.close());
}

/** The file system's own, rather than the database's or ours. A full disk is reported with no path. */
export function isDiskError(error: unknown): boolean {
  return (error instanceof Error && "path" in error && "syscall" in error) || codeOf(error) === "ENOSPC";
}
