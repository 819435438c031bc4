// Writes the dump that every later release must open and finish. See CONTRIBUTING.md.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { hostname, tmpdir, userInfo } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_MS } from "@dogear/state";
import { courseAnswer, kindOf } from "@dogear/testing/course-answers";
import { startTestPostgres } from "@dogear/testing/database";
import { cleanEnvironment } from "@dogear/testing/env";
import { startFakeProvider } from "@dogear/testing/fake-provider";
import { Installation } from "@dogear/testing/processes";
import { z } from "zod";
import { fillDatabase } from "./fill-database.ts";

const folder = resolve("apps/cli/test/releases", z.string().parse(process.argv[2]));
const program = join(folder, "interview.ts");
if (!existsSync(program)) throw new Error(`Put a workflow written against this release at ${program} first.`);

const postgres = await startTestPostgres();
const db = await postgres.createDatabase();
const provider = await startFakeProvider({
  answer: (request) => kindOf(request.subject) && courseAnswer(request),
});
const cwd = await mkdtemp(join(tmpdir(), "dogear-release-"));
const env = { ...cleanEnvironment(), ...provider.env("anthropic"), DATABASE_URL: db.url, DOGEAR_PRICE: "" };
const dogear = new Installation(cwd, env);
const demo = new Installation(cwd, { ...env, DOGEAR_MODEL: "demo", DOGEAR_DEMO_WORDS_PER_SECOND: "100000" });

try {
  await fillDatabase({ db, provider, dogear, demo, program });
  await sleep(LEASE_MS);
  const listed = z.array(
    z.object({
      slug: z.string(),
      status: z.string(),
      lessonsDone: z.int().optional(),
      turns: z.int().optional(),
      cost: z.object({ spentUsd: z.number() }),
    }),
  );
  const standing = listed.parse(JSON.parse((await dogear.run("status", "--json")).stdout));
  await writeFile(join(folder, "status.json"), `${JSON.stringify(standing, undefined, 2)}\n`);

  // As INSERTs, and with no command of psql's own, so that any driver can load it.
  const flags = ["--inserts", "--rows-per-insert=100", "--no-owner", "--no-privileges"];
  const dump = execFileSync("pg_dump", [...flags, db.url], { encoding: "utf8", maxBuffer: 2 ** 28 })
    .replace(/^(?:\\(?:un)?restrict |SET transaction_timeout|--).*\n+/gm, "")
    .replaceAll(`${userInfo().username}''s terminal on ${hostname()}`, "a terminal on studio")
    .replaceAll(` on ${hostname()} (`, " on studio (")
    .replaceAll(`'${hostname()}'`, "'studio'")
    .replaceAll(program, "interview.ts")
    .replaceAll(cwd, "/courses");
  await writeFile(join(folder, "database.sql"), dump);
  console.table(standing.map(({ cost, ...each }) => ({ ...each, ...cost })));
} finally {
  await Promise.all([dogear.stop(), demo.stop()]);
  await Promise.all([provider.close(), db.close(), rm(cwd, { recursive: true })]);
  await postgres.stop();
}
