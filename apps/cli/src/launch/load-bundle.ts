import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { codeCache } from "./code-cache.ts";

/** What build.ts exports from the bundle. Nothing in it runs until one of these is called. */
interface Bundle {
  main(): void;
  library(): unknown;
}

const FILE = join(__dirname, "bundle.cjs");
const LONG_LIVED = ["start", "web", "worker", "run"];
const requireHere = createRequire(FILE);

let loaded: Bundle | undefined;

/** Each command has a cache of its own, since what it never calls would only take time to read. */
export function runCommand(args: string[]): void {
  const word = args.find((arg) => !arg.startsWith("-")) ?? "";
  const wantsHelp = !/^[a-z-]+$/.test(word) || args.includes("--help") || args.includes("-h");
  loaded = load(wantsHelp ? "help" : word, { isShort: !LONG_LIVED.includes(word) });
  loaded.main();
}

/** Under a command, this is that command's own copy, so that errors and runs are the same to both. */
export function loadLibrary(): unknown {
  loaded ??= load("library", { isShort: false });
  return loaded.library();
}

function load(cacheName: string, { isShort }: { isShort: boolean }): Bundle {
  const source = readFileSync(FILE);
  const cache = codeCache(cacheName, source);
  const cachedData = cache.read();
  const script = new Script(source.toString("latin1"), { filename: FILE, cachedData });
  const isCached = cachedData !== undefined && !script.cachedDataRejected;
  // Made at the end, so that it also holds the functions that were compiled at their first call.
  if (!isCached) process.once("exit", (code) => code === 0 && cache.write(script.createCachedData()));
  // V8 refuses a cache that was made under other flags, so the process that makes one changes none.
  const beforeQueryCompiler = isCached && isShort ? putOffOptimising : () => {};
  return script.runInThisContext()(requireHere, FILE, beforeQueryCompiler);
}

/**
 * Checking and optimising Prisma's query compiler is a quarter of a short command's processor time, and it
 * ends before any gain. Set late, because Node's own modules also lose their cache when a flag changes.
 */
function putOffOptimising(): void {
  const v8: typeof import("node:v8") = requireHere("node:v8");
  v8.setFlagsFromString("--wasm-lazy-validation");
  v8.setFlagsFromString("--wasm-tiering-budget=1000000000");
}
