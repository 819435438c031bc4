import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DogearError } from "@dogear/errors";

export interface Migration {
  name: string;
  sql: string;
  /** As Prisma computes it: the SHA-256 of the file, in hex. */
  checksum: string;
}

/** Searches upwards, because this module runs both from its source and from inside a bundle. */
function findFolder(): string {
  const start = dirname(fileURLToPath(import.meta.url));
  for (let parent = start; ; parent = dirname(parent)) {
    const folder = join(parent, "prisma", "migrations");
    if (existsSync(folder)) return folder;
    if (parent !== dirname(parent)) continue;
    throw new DogearError({
      kind: "failed",
      code: "migrations-missing",
      message: `There is no prisma/migrations folder in or above ${start}.`,
      hint: "Install Dogear again, or run it from a complete checkout.",
    });
  }
}

/** Oldest first. */
export function readMigrations(folder = findFolder()): Migration[] {
  const fileOf = (name: string) => join(folder, name, "migration.sql");
  return readdirSync(folder)
    .filter((name) => existsSync(fileOf(name)))
    .sort()
    .map((name) => {
      const sql = readFileSync(fileOf(name), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}
