import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { mountSmallDisk } from "@dogear/testing/small-disk";
import { root } from "../bootstrap/run.js";

const MEGABYTES = 512;

/**
 * Runs this program again where it can see a small disk, so that Postgres and the workers can really run out of
 * room. Resolves to its exit code, or to undefined if this system allows no such disk.
 */
export async function runOnSmallDisk(args: string[], interrupted: AbortSignal): Promise<number | undefined> {
  const disk = await mountSmallDisk(MEGABYTES);
  if (!disk) return undefined;
  const program = [process.execPath, "--import=tsx", join(root, "scripts/chaos/main.ts")];
  const [command = "", ...words] = [...disk.launcher(root), ...program, ...args, "--disk", disk.folder];
  const child = spawn(command, words, { stdio: "inherit" });
  interrupted.addEventListener("abort", () => child.kill("SIGTERM"));
  try {
    const [code] = await once(child, "exit");
    return interrupted.aborted ? Number(interrupted.reason) : Number(code ?? 1);
  } finally {
    await disk.remove();
  }
}
