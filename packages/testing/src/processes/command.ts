import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isUnderTest } from "../env.ts";

const BIN = fileURLToPath(new URL("../../../../bin/dogear.js", import.meta.url));
/** Tests have built this, and need not check every source file at each start. The dashboard may still be building. */
const BUILT = fileURLToPath(new URL("../../../../apps/cli/dist/main.js", import.meta.url));

/**
 * A test's process ends before optimising its code, or Prisma's WebAssembly, could pay off, and has memory to spare.
 * The benchmark and the chaos run start Dogear as a user does.
 */
const SHORT_LIVED = [
  "--wasm-lazy-validation",
  "--wasm-tiering-budget=1000000000",
  "--no-opt",
  "--min-semi-space-size=16",
  "--single-threaded-gc",
];

export interface Outcome {
  /** Null if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Node 20 parses any extra certificates before it runs a line, which can triple its start. Nothing here uses TLS. */
export function forLoopback({ NODE_EXTRA_CA_CERTS: _, ...env }: Record<string, string>) {
  return env;
}

interface Setting {
  cwd: string;
  env: Record<string, string>;
  /** Words to put before the command, of programs that replace themselves with it. */
  launcher?: string[] | undefined;
}

/** One real `dogear` process. */
export class Command {
  readonly name: string;
  readonly ended: Promise<Outcome>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #printed = { stdout: "", stderr: "" };

  constructor(args: string[], { cwd, env, launcher = [] }: Setting) {
    this.name = `dogear ${args.join(" ")}`;
    const [program = "", ...words] = [
      ...launcher,
      process.execPath,
      ...(isUnderTest() ? SHORT_LIVED : []),
      isUnderTest() && args[0] !== "web" ? BUILT : BIN,
      ...args,
    ];
    this.#child = spawn(program, words, { cwd, env: forLoopback(env) });
    this.#child.stdin.end();
    for (const stream of ["stdout", "stderr"] as const) {
      this.#child[stream].setEncoding("utf8").on("data", (text: string) => {
        this.#printed[stream] += text;
      });
    }
    this.ended = new Promise((resolve) =>
      this.#child.on("close", (code) => resolve({ code, ...this.#printed })),
    );
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get output(): string {
    return this.#printed.stdout + this.#printed.stderr;
  }

  /** Resolves with the first match in what it has printed or will print. Rejects if it ends without one. */
  prints(pattern: RegExp): Promise<string> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(this.output);
        if (!match) return;
        for (const stream of streams) stream.off("data", look);
        resolve(match[0]);
      };
      const streams = [this.#child.stdout, this.#child.stderr];
      for (const stream of streams) stream.on("data", look);
      look();
      void this.ended.then(() => reject(new Error(`${this.name} ended before ${pattern}:\n${this.output}`)));
    });
  }

  kill(signal: NodeJS.Signals = "SIGKILL"): Promise<Outcome> {
    this.#child.kill(signal);
    return this.ended;
  }
}
