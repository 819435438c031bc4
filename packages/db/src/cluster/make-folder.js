// Plain JavaScript with no dependencies, because the bootstrap uses it before anything is installed.
import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Makes a folder and any missing above it, and returns those that it made, outermost first. Node's recursive
 * mkdir never returns under a folder that exists and can have no child, such as /proc or a deleted one.
 *
 * @param {string} path
 * @param {number} [mode]
 * @returns {string[]}
 */
export function makeFolder(path, mode) {
  if (isFolder(path)) return [];
  const above = dirname(path) === path ? [] : makeFolder(dirname(path), mode);
  try {
    mkdirSync(path, { mode });
    return [...above, path];
  } catch (error) {
    // Another process may have made it at this moment.
    if (isFolder(path)) return above;
    throw error;
  }
}

/** @param {string} path */
function isFolder(path) {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
