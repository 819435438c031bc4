import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/**
 * Something made from files of the checkout. Paths are relative to its root.
 *
 * @typedef {object} Product
 * @property {string} name
 * @property {string} output A file that exists once it has been made.
 * @property {() => string} fingerprint Changes whenever it has to be made again.
 */

/** Inside node_modules, so that deleting that starts everything afresh. */
const stamps = join(root, "node_modules", ".cache", "dogear");

const notSource =
  /(^|\/)\.[^/]*$|^(apps|packages)\/[^/]+\/(node_modules|dist|test)$|(\.tsbuildinfo|\/next-env\.d\.ts)$|^packages\/(testing|db\/src\/generated)$/;

/** @param {string[]} files */
export function digestOfContents(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * Reads no file, so that every command can afford it. A false alarm costs only a look in Turbo's cache.
 *
 * @param {string[]} paths Files or folders.
 */
export function digestOfTimes(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const visit = (path) => {
    const stats = notSource.test(path) ? undefined : statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isDirectory())
      for (const name of readdirSync(join(root, path)).sort()) visit(`${path}/${name}`);
    else if (stats) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  };
  for (const path of paths) visit(path);
  return hash.digest("hex");
}

/** @param {Product} product */
export function isFresh({ name, output, fingerprint }) {
  if (!existsSync(join(root, output))) return false;
  try {
    return readFileSync(join(stamps, name), "utf8") === fingerprint();
  } catch {
    return false;
  }
}

/**
 * Makes those that are stale. Work that is cut short leaves no stamp, and a file edited meanwhile leaves a
 * stamp that no longer matches.
 *
 * @param {Product[]} products
 * @param {(stale: Product[]) => Promise<void>} make
 */
export async function refresh(products, make) {
  const stale = products.filter((product) => !isFresh(product));
  if (stale.length === 0) return;
  const pending = stale.map(({ name, fingerprint }) => ({ file: join(stamps, name), digest: fingerprint() }));
  for (const { file } of pending) rmSync(file, { force: true });
  await make(stale);
  mkdirSync(stamps, { recursive: true });
  for (const { file, digest } of pending) writeFileSync(file, digest);
}
