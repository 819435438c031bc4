import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { searchPath } from "../../bootstrap/env.js";

export interface Runtime {
  node: string;
  /** Root may name another user to run as. */
  user: string | undefined;
}

/** Someone's project, with Dogear installed in it, and a home of their own with nothing else of ours. */
export class Consumer {
  readonly project: string;
  readonly home: string;
  readonly #runtime: Runtime;
  readonly #options;

  constructor(project: string, home: string, runtime: Runtime) {
    this.project = project;
    this.home = home;
    this.#runtime = runtime;
    const { node, user } = runtime;
    const id = (flag: string) =>
      user ? Number(execFileSync("id", [flag, user], { encoding: "utf8" })) : undefined;
    const PATH = [dirname(node), ...searchPath()].join(delimiter);
    const env = { PATH, HOME: home, DOGEAR_HOME: join(home, "dogear"), DOGEAR_MODEL: "demo" };
    this.#options = { cwd: project, env, uid: id("-u"), gid: id("-g") };
  }

  /** Writes files, by their paths under the home, which is then all the user's own. */
  async write(files: Record<string, string | Uint8Array>): Promise<void> {
    for (const [path, contents] of Object.entries(files)) {
      await mkdir(dirname(join(this.home, path)), { recursive: true });
      await writeFile(join(this.home, path), contents);
    }
    if (this.#runtime.user) execFileSync("chown", ["-R", this.#runtime.user, this.home]);
  }

  async node(args: string[], input = ""): Promise<string> {
    return this.#run(this.#runtime.node, args, input);
  }

  /** Resolves to its standard output, and rejects unless it exits with 0. */
  async dogear(args: string[], input = ""): Promise<string> {
    return this.#run(this.#bin, args, input);
  }

  spawn(args: string[]): ChildProcess {
    return spawn(this.#bin, args, { ...this.#options, stdio: ["ignore", "pipe", "inherit"] });
  }

  get #bin(): string {
    return join(this.project, "node_modules/.bin/dogear");
  }

  async #run(program: string, args: string[], input: string): Promise<string> {
    const running = promisify(execFile)(program, args, this.#options);
    // A program may exit before its input is written. Its exit code then says how it went, and the broken pipe nothing.
    running.child.stdin?.on("error", () => {}).end(input);
    return (await running).stdout;
  }
}
