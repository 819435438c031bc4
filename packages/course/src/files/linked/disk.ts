import { randomUUID } from "node:crypto";
import { createReadStream, type Stats } from "node:fs";
import { lstat, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { makeFolder } from "@dogear/db/make-folder";
import { codeOf } from "@dogear/errors";
import { sha256OfStream } from "@dogear/state";

const TEMPORARY = /^\.[\da-f-]{36}\.dogear-tmp$/;

/** Who owns a file, and who may do what with it. */
export type Access = Pick<Stats, "mode" | "uid" | "gid">;

type Contents = Uint8Array | AsyncIterable<Uint8Array>;

/** What is at a path: nothing, a file, or something that is not ours to touch. */
type Found<File> = { kind: "absent" } | ({ kind: "file" } & File) | { kind: "foreign" };
export type OnDisk = Found<{ access: Access; sha256: Uint8Array }>;

/** Looks at each part of the path without following links, so that none can lead outside the folder. */
export async function glance(root: string, path: string): Promise<Found<{ access: Access }>> {
  const parts = path.split("/");
  if (parts.some((part) => part === "" || part === "." || part === "..")) return { kind: "foreign" };
  try {
    for (let depth = 1; depth < parts.length; depth++) {
      if (!(await lstat(join(root, ...parts.slice(0, depth)))).isDirectory()) return { kind: "foreign" };
    }
    const stats = await lstat(join(root, path));
    return stats.isFile() ? { kind: "file", access: stats } : { kind: "foreign" };
  } catch (error) {
    return absentOrThrow(error);
  }
}

/** The same, with a file's checksum. */
export async function inspect(root: string, path: string): Promise<OnDisk> {
  const found = await glance(root, path);
  if (found.kind !== "file") return found;
  try {
    return { ...found, sha256: await sha256OfStream(createReadStream(join(root, path))) };
  } catch (error) {
    return absentOrThrow(error);
  }
}

function absentOrThrow(error: unknown): { kind: "absent" } {
  if (codeOf(error) === "ENOENT") return { kind: "absent" };
  throw error;
}

/**
 * Writes by rename, and syncs both the file and its folder. Otherwise a power cut could leave a file empty
 * or absent after we had noted it as written, and that would be read as a person's deletion.
 */
export async function writeWhole(root: string, path: string, bytes: Contents): Promise<void> {
  await writeByRename(root, path, bytes);
  await syncFolder(dirname(join(root, path)));
}

/**
 * The first half of `writeWhole`, for a caller that writes many files and then syncs their folders. The file keeps
 * the access of the one that it replaces or, if it was renamed, the one that it had `before`.
 */
export async function writeByRename(
  root: string,
  path: string,
  bytes: Contents,
  before?: Access,
): Promise<void> {
  const target = join(root, path);
  const temporary = join(dirname(target), `.${randomUUID()}.dogear-tmp`);
  makeFolder(dirname(target));
  const replaced = await glance(root, path);
  const access = replaced.kind === "file" ? replaced.access : before;
  const file = await open(temporary, "wx", access && 0o600);
  try {
    if (access) {
      // Only root may give a file away, and some disks know neither owners nor permissions.
      await file
        .chown(access.uid, access.gid)
        .catch(() => file.chown(-1, access.gid))
        .catch(() => {});
      await file.chmod(access.mode & 0o777).catch(() => {});
    }
    await writeFile(file, bytes);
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
