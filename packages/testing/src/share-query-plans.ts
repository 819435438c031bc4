import { vi } from "vitest";

interface Compiler {
  compile(query: string): unknown;
  compileBatch(queries: string): unknown;
  free(): void;
}

// A real process has one Prisma client, which parses the schema once and keeps each query's plan. Tests make a
// client for every database and every simulated process, so here they share one real compiler and its plans.
vi.mock("@prisma/client/runtime/query_compiler_small_bg.postgresql.mjs", async (importOriginal) => {
  const real = await importOriginal<{ QueryCompiler: new (options: object) => Compiler }>();
  const compilers = new Map<string, Compiler>();

  function QueryCompiler(options: object): Compiler {
    const key = JSON.stringify(options);
    const compiler = compilers.get(key) ?? keepingPlans(new real.QueryCompiler(options));
    compilers.set(key, compiler);
    return compiler;
  }
  return { ...real, QueryCompiler };
});

function keepingPlans(compiler: Compiler): Compiler {
  const plans = new Map<string, unknown>();
  const kept = (method: "compile" | "compileBatch") => (query: string) => {
    // Prisma's own cache leaves these out too.
    if (query.includes('"action":"createMany')) return compiler[method](query);
    if (!plans.has(query)) plans.set(query, compiler[method](query));
    return plans.get(query);
  };
  return { compile: kept("compile"), compileBatch: kept("compileBatch"), free() {} };
}
