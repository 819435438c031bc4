import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { codeOf } from "@dogear/errors";
import { type Layout, readIfPresent } from "./layout.ts";

export interface Postmaster {
  pid: number;
  port: number;
  /** False while it starts, recovers or shuts down. */
  ready: boolean;
  stopping: boolean;
}

export const pidFileOf = ({ data }: Layout) => join(data, "postmaster.pid");

/** The server that is running on this cluster, if any. A pid file alone proves nothing after a power cut. */
export function findPostmaster(layout: Layout): Postmaster | undefined {
  const lines = readIfPresent(pidFileOf(layout))?.split("\n") ?? [];
  const pid = Number(lines[0]);
  if (!(pid > 0 && servesData(pid, layout.data))) return undefined;
  const status = lines[7]?.trim();
  return { pid, port: Number(lines[3]), ready: status === "ready", stopping: status === "stopping" };
}

/** It may have gone since it was found. */
export function signalPostmaster(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (codeOf(error) !== "ESRCH") throw error;
  }
}

function servesData(pid: number, data: string): boolean {
  if (process.platform !== "linux") {
    const { stdout } = spawnSync("ps", ["-ww", "-p", String(pid), "-o", "command="], { encoding: "utf8" });
    return stdout.includes(data);
  }
  try {
    const words = readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0");
    if (!/post(gres|master)$/.test(words[0] ?? "")) return false;
    // The second test finds a server that was started by hand, under some other spelling of the path.
    return words.includes(data) || readlinkSync(`/proc/${pid}/cwd`) === data;
  } catch {
    return false;
  }
}
