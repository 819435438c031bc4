import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Applies to this process and all that it starts. */
export function switchOffTelemetry() {
  Object.assign(process.env, {
    NEXT_TELEMETRY_DISABLED: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    CHECKPOINT_DISABLE: "1",
  });
}

/** @param {Record<string, string>} additions */
export function environmentWith(additions) {
  return { ...process.env, ...additions };
}

export function chosenChromium() {
  return process.env.DOGEAR_CHROMIUM || undefined;
}

/** What the npm that runs this script was asked to do. */
export function invokingNpm() {
  return { command: process.env.npm_command, isGlobal: process.env.npm_config_global === "true" };
}

export function searchPath() {
  return (process.env.PATH ?? "").split(delimiter).filter(Boolean);
}

/** @param {string} program */
export function findOnPath(program) {
  return searchPath()
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ""}`;
}
