import { open, rename, rm, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { badInput, codeOf } from "@dogear/errors";
import { describeDatabase } from "../explain-database-error.ts";
import { describeServer, runClient } from "./run-client.ts";

const ARCHIVE_BEGINS = "PGDMP";

/**
 * Writes the whole database, as it stood at one instant, to a pg_dump archive. Runs may go on meanwhile. It
 * does not migrate first, so a new build can back up what an old one left. Resolves to the file's size.
 */
export async function writeBackup(url: string, file: string): Promise<number> {
  const server = await describeServer(url);
  if (!server.isDogears) {
    const message = `The database ${describeDatabase(url)} holds nothing of Dogear's.`;
    throw badInput("nothing-to-back-up", message, "Check DATABASE_URL or DOGEAR_HOME.");
  }
  if ((await kindOf(file)) === "other")
    throw badInput("file-exists", `${file} exists, and is not a backup.`, "Give another file name.");

  // Only its owner may read it: it holds password hashes and secrets. An earlier backup stands until this one is whole.
  const partial = resolve(`${file}.${process.pid}.partial`);
  const handle = await open(partial, "wx", 0o600).catch((error: unknown) => {
    throw badInput(
      "cannot-write",
      `${file} cannot be written (${codeOf(error)}).`,
      "Name a file in a folder that you can write to.",
    );
  });
  try {
    await runClient("pg_dump", server, ["--format=custom", `--file=${partial}`]);
    await rename(partial, file);
    return (await handle.stat()).size;
  } finally {
    await handle.close();
    await rm(partial, { force: true });
  }
}

/** Fills a database that has no tables, in one transaction. It never replaces anything. */
export async function restoreBackup(url: string, file: string): Promise<void> {
  if ((await kindOf(file)) !== "backup")
    throw badInput(
      "not-a-backup",
      `${file} is not a backup that can be read.`,
      "Name a file that `dogear backup` wrote.",
    );
  const server = await describeServer(url);
  if (server.tables > 0) {
    throw badInput(
      "database-not-empty",
      `The database ${describeDatabase(url)} is in use, and a backup never replaces one.`,
      "Set DOGEAR_HOME to a new folder, or DATABASE_URL to a new database, and run this before any other command.",
    );
  }
  await runClient("pg_restore", server, ["--single-transaction", resolve(file)]);
}

async function kindOf(file: string): Promise<"missing" | "backup" | "other"> {
  const found = await stat(file).catch(() => undefined);
  if (!found) return "missing";
  const handle = found.isFile() ? await open(file).catch(() => undefined) : undefined;
  if (!handle) return "other";
  const { buffer } = await handle.read(Buffer.alloc(ARCHIVE_BEGINS.length)).finally(() => handle.close());
  return buffer.toString() === ARCHIVE_BEGINS ? "backup" : "other";
}
