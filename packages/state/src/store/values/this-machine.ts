import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "@dogear/errors";
import { digest } from "./digest.ts";

/** Processes with the same value here see each other's process ids. Containers may share a host's name, and do not. */
export const THIS_MACHINE = digest([
  hostname(),
  process.platform === "linux" && fromProc(() => readlinkSync("/proc/self/ns/pid")),
]);

/** Of a process on this machine. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
  // One that has died answers until its parent has noticed, which in a container may be never.
  return !/\) Z /.test(fromProc(() => readFileSync(`/proc/${pid}/stat`, "utf8")));
}

function fromProc(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}
