import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DogearError } from "@dogear/errors";
import { ROOT } from "../env.ts";

const RESTART_AFTER_MS = 1000;

/**
 * A worker in a process of its own, so that a heavy page or upload never delays a heartbeat. It is started
 * again if it dies, and stops by itself if this process does. Resolves, once it is ready, to its `stop`.
 */
export async function startChildWorker(warn: (line: string) => void): Promise<() => Promise<void>> {
  let child = spawnWorker();
  let stopping = false;

  function restartIfItDies(): void {
    child.once("exit", async () => {
      if (stopping) return;
      warn("The worker stopped unexpectedly. Starting another, which takes over its courses.");
      await sleep(RESTART_AFTER_MS);
      if (stopping) return;
      child = spawnWorker();
      restartIfItDies();
    });
  }

  const ready = await Promise.race([
    once(child, "message").then(() => true),
    once(child, "exit").then(() => false),
  ]);
  if (!ready) {
    throw new DogearError({
      kind: "failed",
      code: "worker-failed",
      message: "The worker could not start.",
      hint: "The lines above say why.",
    });
  }
  restartIfItDies();

  return async () => {
    stopping = true;
    if (child.kill("SIGTERM")) await once(child, "exit");
  };
}

/** In a process group of its own: a Ctrl+C reaches it only as the one request to stop that this process sends. */
function spawnWorker(): ChildProcess {
  const main = join(ROOT, "apps/cli/dist/main.js");
  return fork(main, ["worker", "--quiet"], { detached: true, stdio: ["ignore", "ignore", "inherit", "ipc"] });
}
