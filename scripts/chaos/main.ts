import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { join } from "node:path";
import { messageOf } from "@dogear/errors";
import { isolateFromUser } from "@dogear/testing";
import { mountSmallDisk } from "@dogear/testing/small-disk";
import { root } from "../bootstrap/run.js";
import { judge } from "./judge/judge.ts";
import { type Options, readOptions, USAGE } from "./options.ts";
import { renderReport } from "./render-report.ts";
import { runChaos } from "./run-chaos.ts";

async function main(): Promise<number> {
  let options: Options;
  try {
    options = readOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    return 2;
  }
  if (options.help) {
    console.log(USAGE);
    return 0;
  }

  // The handlers stay, so that a second Ctrl+C cannot cut the clearing up short.
  const interrupted = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => interrupted.abort(128 + constants.signals[signal]));
  }

  isolateFromUser();
  if (options.disk === undefined) {
    const exitCode = await runOnSmallDisk(process.argv.slice(2), interrupted.signal);
    if (exitCode !== undefined) return exitCode;
    console.error(
      "This system gives an ordinary user no way to mount a small disk, so no fault will fill one.",
    );
  }
  try {
    const report = judge(await runChaos(options, interrupted.signal, console.error));
    console.log(options.json ? JSON.stringify(report, null, 2) : renderReport(report));
    return report.passed ? 0 : 1;
  } catch (error) {
    if (!interrupted.signal.aborted) throw error;
    console.error("Stopped. The workers and the database are gone.");
    return Number(interrupted.signal.reason);
  }
}

const MEGABYTES = 512;

/**
 * Runs this program again where it can see a small disk, so that Postgres and the workers can really run out of
 * room. Resolves to its exit code, or to undefined if this system allows no such disk.
 */
async function runOnSmallDisk(args: string[], interrupted: AbortSignal): Promise<number | undefined> {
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

process.exitCode = await main();
