import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { environmentWith } from "./bootstrap/env.js";
import { prepare } from "./bootstrap/prepare.js";
import { apps } from "./bootstrap/products.js";
import { exitWith, root, SetupError } from "./bootstrap/run.js";
import { digestOfTimes } from "./bootstrap/stamps.js";

const LOOK_EVERY_MS = 1000;

/**
 * A part of Dogear, in a process group of its own so that a Ctrl+C reaches it only once. It also stops in
 * good order when this process ends in any way, because it then loses its channel.
 *
 * @param {string[]} args
 */
function startPart(args) {
  const child = spawn(process.execPath, [join(root, "apps/cli/dist/main.js"), ...args], {
    detached: true,
    env: environmentWith({ DOGEAR_DEV: "1" }),
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  return {
    child,
    stop() {
      child.kill("SIGTERM");
      return exited;
    },
  };
}

/** Without the dashboard, as when its port is taken, there is nothing to go on for. */
function startDashboard() {
  const part = startPart(["web", ...process.argv.slice(2)]);
  part.child.once("exit", (code) => part.child.killed || process.exit(code ?? 1));
  return part;
}

/** A build that fails has said why, and leaves the running parts alone. */
const rebuild = () =>
  prepare(["cli"]).then(
    () => true,
    (error) => (error instanceof SetupError ? false : Promise.reject(error)),
  );

/** Next reloads its own sources, but keeps a database client, and migrations run only at a start. */
const sources = () => ({
  worker: apps.cli.fingerprint(),
  dashboard: digestOfTimes(["prisma", "package-lock.json", "apps/cli"]),
});

let seen = sources();
await prepare(["cli"]).catch(exitWith);
let running = seen;
let dashboard = startDashboard();
let worker = startPart(["worker"]);

for (;;) {
  await sleep(LOOK_EVERY_MS);
  const now = sources();
  if (now.worker === seen.worker && now.dashboard === seen.dashboard) continue;
  seen = now;
  if (!(await rebuild())) continue;

  console.error("Restarting the worker, which hands its runs on.");
  await worker.stop();
  worker = startPart(["worker"]);
  if (now.dashboard !== running.dashboard) {
    await dashboard.stop();
    dashboard = startDashboard();
  }
  running = now;
}
