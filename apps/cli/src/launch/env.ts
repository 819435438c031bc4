import { homedir } from "node:os";
import { resolve } from "node:path";

export function userCacheFolder(): string {
  return resolve(process.env.XDG_CACHE_HOME || resolve(homedir(), ".cache"), "dogear");
}
