import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { root } from "../../bootstrap/run.js";

const UNWANTED = /(^|\/)(\.env[^/]*|\.npmrc|\.cache)(\/|$)|\.(map|node)$/;
const NEXT_KEY = /(previewMode\w+|encryptionKey)\\?":\s*\\?"[\w+/=]{32}/;
/** The command and the dashboard each hold a copy of PDFium, the Word writer and Prisma's query compiler. */
const MOST_MEGABYTES = 72;

/** Nothing of the machine that built it, and nothing that ties it to one kind of machine. */
export async function checkContents(installed: string): Promise<string> {
  const entries = await readdir(installed, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  // An install from git is built in npm's cache.
  const builtIn = [join(root, "."), join(homedir(), ".npm"), "/git-clone"].map((path) =>
    path.replace(/\/$/, ""),
  );
  let bytes = 0;
  for (const file of files) {
    const path = relative(installed, file);
    assert.doesNotMatch(path, UNWANTED);
    const text = await readFile(file, "latin1");
    for (const folder of builtIn) assert(!text.includes(folder), `${path} mentions ${folder}.`);
    assert(!NEXT_KEY.test(text), `${path} holds one of Next's keys.`);
    bytes += text.length;
  }
  const megabytes = Math.round(bytes / 1e6);
  assert(megabytes <= MOST_MEGABYTES, `The package has grown to ${megabytes} MB.`);
  return `${files.length} files, ${megabytes} MB`;
}
