import { spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { environmentWith, switchOffTelemetry } from "./env.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A failure that is shown as its message alone. DogearError cannot be loaded before the first build. */
export class SetupError extends Error {}

/** @param {string} name A program that npm installed. */
export const tool = (name) => join(root, "node_modules", ".bin", name);

/** @type {NodeJS.Signals[]} */
const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Runs a program in the checkout's root. A signal to this process stops the program first, so that no
 * build goes on writing after its lock is freed.
 *
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: boolean, into?: Buffer[] }} [options] All output goes to
 *   standard error, unless `stdout` is set or `into` collects it.
 * @returns {Promise<void>}
 */
export function run(program, args, { env = {}, stdout = false, into } = {}) {
  switchOffTelemetry();
  const command = [program.replace(tool("/"), ""), ...args].join(" ");
  const child = spawn(program, args, {
    cwd: root,
    env: environmentWith(env),
    stdio: into ? ["ignore", "pipe", "pipe"] : ["ignore", stdout ? 1 : 2, 2],
  });
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => into?.push(chunk));
  /** @type {NodeJS.Signals | undefined} */
  let received;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    received = signal;
    child.kill(signal);
  };
  for (const signal of stopSignals) process.on(signal, forward);

  return new Promise((resolve, reject) => {
    child.once("error", (error) => reject(new SetupError(`Could not run \`${command}\`: ${error.message}`)));
    child.once("close", (code) => {
      for (const signal of stopSignals) process.off(signal, forward);
      if (received) process.kill(process.pid, received);
      else if (code === 0) resolve();
      else reject(new SetupError(`\`${command}\` failed. Mend what it reports above, then try again.`));
    });
  });
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function exitWith(error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
