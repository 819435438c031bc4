import { readFileSync } from "node:fs";
import { startTestPostgres } from "@dogear/testing";
import { diffAgainstSchema } from "./engine.ts";

export const prismaFolder = new URL("../../prisma/", import.meta.url);

/** The SQL for what schema.prisma says and the migrations do not. They are replayed in a throwaway cluster. */
export async function unmigratedChanges(): Promise<string | undefined> {
  const schema = readFileSync(new URL("schema.prisma", prismaFolder), "utf8");
  const postgres = await startTestPostgres();
  try {
    return await diffAgainstSchema((await postgres.createDatabase()).url, schema);
  } finally {
    await postgres.stop();
  }
}
