import { execFile } from "node:child_process";
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { test as base, expect } from "vitest";
import { toAscii } from "../bundling/to-ascii.ts";
import "./support.ts";

const LOADER = fileURLToPath(new URL("../dist/load-bundle.cjs", import.meta.url));

/** The real loader, over a bundle that prints one word. */
const test = base.extend("app", async ({ task: _ }, { onCleanup }) => {
  const folder = await mkdtemp(join(tmpdir(), "dogear-launch-"));
  onCleanup(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "dist"));
  await copyFile(LOADER, join(folder, "dist/load-bundle.cjs"));
  return {
    folder,
    build: (word) =>
      writeFile(join(folder, "dist/bundle.cjs"), `(() => ({ main() { console.log("${word}") } }))`),
    async run() {
      const args = ["-e", 'require("./dist/load-bundle.cjs").runCommand(["status"])'];
      const env = { XDG_CACHE_HOME: join(folder, "user") };
      return (await promisify(execFile)(process.execPath, args, { cwd: folder, env })).stdout.trim();
    },
    cache: async (inside = ".cache") => join(folder, inside, (await readdir(join(folder, inside)))[0]),
  };
});

test("compiled code is used again, but never for another build of the same length", async ({ app }) => {
  await app.build("one");
  await app.run();
  const { ino } = await stat(await app.cache());
  expect(await app.run()).toBe("one");
  expect((await stat(await app.cache())).ino).toBe(ino);

  await app.build("two");
  expect(await app.run()).toBe("two");
});

test("a damaged or empty code cache is ignored", async ({ app }) => {
  await app.build("intact");
  await app.run();
  const stored = await readFile(await app.cache(), "latin1");
  expect(stored).toContain("intact");
  for (const damaged of [stored.replace("intact", "broken"), ""]) {
    await writeFile(await app.cache(), damaged, "latin1");
    expect(await app.run()).toBe("intact");
  }
});

test("where the installation cannot hold the cache, the user's folder does", async ({ app }) => {
  await app.build("one");
  await writeFile(join(app.folder, ".cache"), "");
  expect(await app.run()).toBe("one");
  expect(await app.cache("user/dogear")).toContain("status");
});

test("a pattern escaped to ASCII matches what it did", () => {
  const escaped = toAscii("[/^[😀-😏é]$/u, /^\\…$/, /^\\\\…$/]");
  expect(escaped).toMatch(/^[ -~]+$/);
  const [range, ellipsis, afterBackslash] = runInNewContext(escaped);
  expect([range.test("😄"), ellipsis.test("…"), afterBackslash.test("\\…")]).toEqual([true, true, true]);
});
