import { statSync } from "node:fs";

/** False for any name that cannot be looked at, such as one that leads through a file. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
