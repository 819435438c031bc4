import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { prismaFolder, unmigratedChanges } from "./engine.ts";

const name = process.argv[2] ?? "";
if (!/^[a-z0-9_]+$/.test(name)) {
  console.error("Usage: npm run db:migration -- NAME (lower-case letters, digits and underscores)");
  process.exit(2);
}

const migrations = new URL("migrations/", prismaFolder);
const sql = await unmigratedChanges();
// Migrations run in the order of their names, so a slow clock must not put this one before the last.
const taken = readdirSync(migrations).map((folder) => Number.parseInt(folder, 10) || 0);
const now = Number(new Date().toISOString().replace(/\D/g, "").slice(0, 14));
const folder = `${Math.max(now, Math.max(...taken) + 1)}_${name}`;

mkdirSync(new URL(folder, migrations));
writeFileSync(new URL(`${folder}/migration.sql`, migrations), `${sql?.trimEnd() ?? ""}\n`);
console.log(`Wrote prisma/migrations/${folder}/migration.sql`);
if (sql === undefined) console.log("schema.prisma has not changed, so it is empty: write its SQL by hand.");
