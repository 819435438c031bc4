import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { startTestPostgres } from "@dogear/testing";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";
import { z } from "zod";

// Prisma's native schema engine is a download, which fails offline. Its WebAssembly build comes from npm,
// but expects a bundler to wire it up, and declares no types for doing so by hand.
declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: object } }>;
};
const callable = z.custom<(...args: unknown[]) => unknown>((value) => typeof value === "function");

async function loadEngine(): Promise<void> {
  const onPanic = (message: string) => console.error(`The schema engine panicked: ${message}`);
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: onPanic } });
  const script = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
  const wasm = readFileSync(script.replace(/\.js$/, ".wasm"));
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
  callable.parse(Reflect.get(bindings, "__wbg_set_wasm"))(instance.exports);
  callable.parse(Reflect.get(instance.exports, "__wbindgen_start"))();
}

/** The adapter rejects the catalog's "char", "char"[] and name[], which read just as well as text and text[]. */
const textTypes: Record<number, number> = { 18: 25, 1002: 1009, 1003: 1009 };
const asText = (oid: number) => textTypes[oid] ?? oid;

function catalogPool(url: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: url });
  const send = pool.query.bind(pool);
  const query = async (config: pg.QueryConfig) => {
    const parsers = config.types ?? pg.types;
    const getTypeParser = (oid: number, format?: "text" | "binary") =>
      parsers.getTypeParser(asText(oid), format);
    const result = await send({ ...config, types: { getTypeParser } });
    // The engine panics on CHECK constraints, which schema.prisma cannot express anyway.
    if (result.fields.some(({ name }) => name === "constraint_definition")) result.rows = [];
    for (const field of result.fields) field.dataTypeID = asText(field.dataTypeID);
    return result;
  };
  return Object.assign(pool, { query });
}

/** The SQL that would make the database match the schema, or undefined if it already does. */
async function diffAgainstSchema(url: string, schema: string): Promise<string | undefined> {
  await loadEngine();
  const pool = catalogPool(url);
  try {
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => {},
      adapter,
    );
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : z.string().parse(stdout);
  } finally {
    await pool.end();
  }
}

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
