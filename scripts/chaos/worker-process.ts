import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cleanEnvironment } from "@dogear/testing";
import { z } from "zod";
import { root } from "../bootstrap/run.js";
import type { Provider } from "./provider.ts";

/** A silent stream is a fault here, so it is given up on sooner than the usual two minutes. */
const IDLE_TIMEOUT_SECONDS = 15;

export interface WorkerSetting {
  home: string;
  provider: Provider;
}

/** One `dogear worker`. Its name is also its API key and its name in Postgres, so both can tell who is calling. */
export class WorkerProcess {
  readonly name: string;
  readonly exited: Promise<void>;
  /** What it logged as an error. */
  readonly errors: string[] = [];
  /** What it printed that was not a line of its log. */
  output = "";
  state: "starting" | "ready" | "frozen" | "stopping" | "gone" = "starting";
  diedUnasked = false;
  thawedAt = 0;
  readonly #child: ChildProcess;

  constructor(name: string, { home, provider }: WorkerSetting) {
    this.name = name;
    this.#child = spawn(process.execPath, [join(root, "apps/cli/dist/main.js"), "worker"], {
      cwd: home,
      env: {
        ...cleanEnvironment(),
        ...provider.env("openai"),
        ...provider.env("anthropic"),
        ANTHROPIC_API_KEY: name,
        OPENAI_API_KEY: name,
        PGAPPNAME: name,
        DOGEAR_HOME: home,
        DOGEAR_IDLE_TIMEOUT_SECONDS: String(IDLE_TIMEOUT_SECONDS),
        DOGEAR_RETRY_BASE_SECONDS: "",
      },
      // A worker stops by itself when this channel closes, so none that is running outlives a killed harness.
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    this.#child.once("message", () => {
      if (this.state === "starting") this.state = "ready";
    });
    if (this.#child.stderr) createInterface(this.#child.stderr).on("line", (line) => this.#read(line));
    this.exited = new Promise((resolve) => {
      this.#child.once("close", (code, signal) => {
        this.output = `It ended with ${signal ?? code}.\n${this.output}`;
        this.diedUnasked = this.state === "ready";
        this.state = "gone";
        resolve();
      });
    });
  }

  end(signal: "SIGKILL" | "SIGTERM"): void {
    if (this.#child.kill(signal)) this.state = "stopping";
  }

  freeze(): void {
    if (this.#child.kill("SIGSTOP")) this.state = "frozen";
  }

  thaw(): void {
    if (this.state !== "frozen") return;
    this.#child.kill("SIGCONT");
    this.state = "ready";
    this.thawedAt = Date.now();
  }

  #read(line: string): void {
    const logged = readLogLine(line);
    if (!logged) this.output += `${line}\n`;
    else if (logged.error) this.errors.push(logged.error);
  }
}

const lineSchema = z.object({
  level: z.string(),
  msg: z.string(),
  err: z.object({ message: z.string().optional() }).optional(),
});

/** Undefined for a line that is not of a worker's log. */
export function readLogLine(line: string): { error: string | undefined } | undefined {
  try {
    const { level, msg, err } = lineSchema.parse(JSON.parse(line));
    const error = err?.message ? `${msg}: ${err.message.trim()}` : msg;
    return { error: level === "error" ? error : undefined };
  } catch {
    return undefined;
  }
}
