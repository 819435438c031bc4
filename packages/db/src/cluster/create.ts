import { randomBytes } from "node:crypto";
import { chown, mkdtemp, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { DogearError, messageOf } from "@dogear/errors";
import type { Binaries } from "./binaries.ts";
import { DATABASE, type Layout, ROLE } from "./layout.ts";
import { runAs, type ServerUser } from "./server-user.ts";

const STAGING = "postgres.new-";

async function sync(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

/**
 * Builds the cluster to one side and renames it into place, so that a power cut leaves all of it or none.
 * The caller holds the lock.
 */
export async function createCluster(layout: Layout, { folder }: Binaries, user: ServerUser): Promise<void> {
  for (const name of await readdir(layout.home)) {
    if (!name.startsWith(STAGING)) continue;
    // The initdb of a killed command may still be writing there. What is left over does no harm.
    await rm(join(layout.home, name), { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
  const staging = await mkdtemp(join(layout.home, STAGING));
  const data = join(staging, basename(layout.data));
  const password = join(staging, basename(layout.password));
  await writeFile(password, randomBytes(24).toString("hex"), { mode: 0o600 });
  await sync(password);
  if (user) for (const path of [password, staging]) await chown(path, user.uid, user.gid);

  try {
    await runAs(user, join(folder, "initdb"), [
      `--pgdata=${data}`,
      `--username=${ROLE}`,
      `--pwfile=${password}`,
      "--auth=scram-sha-256",
      "--encoding=UTF8",
      // The system's collations change with its upgrades, which silently breaks indexes.
      "--locale=C",
      "--data-checksums",
    ]);
    const singleUser = ["--single", "-D", data, "-c", "exit_on_error=on", "postgres"];
    await runAs(user, join(folder, "postgres"), singleUser, `CREATE DATABASE ${DATABASE}\n`);
  } catch (cause) {
    await rm(staging, { recursive: true, force: true });
    throw new DogearError({
      kind: "failed",
      code: "postgres-not-created",
      message: `Could not create a database in ${layout.home}. ${messageOf(cause).trim()}`,
      hint: "Mend that and run the command again, or set DOGEAR_HOME to another folder.",
      cause,
    });
  }
  await sync(staging);
  await rename(staging, layout.cluster);
  await sync(layout.home);
}
