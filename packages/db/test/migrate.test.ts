import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTestDatabase } from "@dogear/testing";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { QUEUE_VERSION } from "../src/migrations/status.ts";
import { migrate, migrationStatus } from "../src/setup.ts";
import { openInProcess } from "./support/processes.ts";

async function emptyDatabase() {
  const database = await createTestDatabase({ migrated: false });
  onTestFinished(database.close);
  return database;
}

function folderOf(migrations: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), "dogear-migrations-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, sql] of Object.entries(migrations)) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, "migration.sql"), sql);
  }
  return folder;
}

const first = { "1_first": "CREATE TABLE seen (n int)" };

test("of many racing migrators all succeed, and each migration is applied once", async () => {
  const { url, pool } = await emptyDatabase();
  const folder = folderOf({ ...first, "2_second": "DO $$ BEGIN INSERT INTO seen VALUES (1); END $$;" });
  expect(await migrationStatus(url, folder)).toMatchObject({
    pending: ["1_first", "2_second"],
    queueReady: false,
  });

  await Promise.all(Array.from({ length: 8 }, () => migrate(url, folder)));

  expect((await pool.query("SELECT n FROM seen")).rows).toEqual([{ n: 1 }]);
  expect(await migrationStatus(url, folder)).toMatchObject({
    applied: ["1_first", "2_second"],
    queueReady: true,
  });
});

test("a migration that fails leaves nothing behind, and can be mended", async () => {
  const { url, pool } = await emptyDatabase();
  const broken = folderOf({ ...first, "2_second": "INSERT INTO seen VALUES (1); SELECT 1 / 0" });
  await expect(migrate(url, broken)).rejects.toThrow(/2_second failed.*division by zero/);

  await migrate(url, folderOf({ ...first, "2_second": "INSERT INTO seen VALUES (2)" }));
  expect((await pool.query("SELECT n FROM seen")).rows).toEqual([{ n: 2 }]);
});

test("a database with another history is refused, and left as it was", async () => {
  const { url, pool } = await emptyDatabase();
  await migrate(url, folderOf(first));
  const later = { "2_second": "INSERT INTO seen VALUES (1)" };

  await expect(migrate(url, folderOf(later))).rejects.toMatchObject({ code: "database-newer" });
  const edited = folderOf({ "1_first": "CREATE TABLE seen (n bigint)", ...later });
  await expect(migrate(url, edited)).rejects.toMatchObject({ code: "migration-changed" });
  await pool.query("UPDATE _prisma_migrations SET finished_at = NULL");
  const same = folderOf({ ...first, ...later });
  await expect(migrate(url, same)).rejects.toMatchObject({ code: "migration-unfinished" });

  expect((await pool.query("SELECT FROM seen")).rowCount).toBe(0);
});

test("a current database costs one query, and Graphile Worker is not loaded", async () => {
  const { url } = await emptyDatabase();
  expect(await openInProcess({ DATABASE_URL: url })).toEqual({ url, loadedQueue: true });
  expect(await openInProcess({ DATABASE_URL: url })).toEqual({ url, loadedQueue: false });

  const queries = vi.spyOn(pg.Pool.prototype, "query");
  const checkouts = vi.spyOn(pg.Pool.prototype, "connect");
  onTestFinished(() => void vi.restoreAllMocks());
  await migrate(url);
  expect([queries.mock.calls.length, checkouts.mock.calls.length]).toEqual([1, 1]);
});

test("QUEUE_VERSION is that of the installed Graphile Worker", () => {
  const folder = join(createRequire(import.meta.url).resolve("graphile-worker"), "../../sql");
  expect(QUEUE_VERSION).toBe(Math.max(...readdirSync(folder).map((name) => Number.parseInt(name, 10))));
});
