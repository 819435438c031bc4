import { chmod, mkdir, mkdtemp, rm, symlink, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../src/limits.ts";
import { listFolder, scanFolder } from "../src/scan/list-folder.ts";

async function folderWith(paths: string[], size?: number): Promise<string> {
  const root = await mkdtemp(join(tmpdir(), "dogear-scan-"));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const path of paths) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), path);
    if (size) await truncate(join(root, path), size);
  }
  return root;
}

test("the course's files are read, and litter and secrets are not", async () => {
  const kept = [".state/state.yml", "lessons/1.1 pão 100%.md"];
  const litter =
    ".git/HEAD node_modules/a/b.md __MACOSX/a.md .DS_Store lessons/._a.md Thumbs.db .a.md.swp a.md~ ~$a.docx a.md.dogear-tmp .env .state/log.txt";
  const { files, listing } = await scanFolder(await folderWith([...kept, ...litter.split(" ")]));
  expect(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()])).toEqual(
    kept.map((path) => [path, path]),
  );
  expect(listing.warnings).toEqual([]);
});

test("a link is followed only to a file inside the folder", async () => {
  const root = join(await folderWith(["course/a.md", "course-private/b.md"]), "course");
  const links = {
    inside: "a.md",
    out: "../course-private/b.md",
    "out-folder": "../course-private",
    loop: ".",
    broken: "none",
  };
  for (const [name, target] of Object.entries(links)) await symlink(target, join(root, name));
  const { files, listing } = await scanFolder(root);
  expect(files.map(({ path }) => path)).toEqual(["a.md", "inside"]);
  expect(listing.warnings.map((warning) => warning.split(" ")[0])).toEqual([
    "broken",
    "loop",
    "out",
    "out-folder",
  ]);
});

test("a missing folder, and a file given for one, are told apart", async () => {
  const root = await folderWith(["a.md"]);
  await expect(scanFolder(join(root, "none"))).rejects.toMatchObject({
    kind: "bad-input",
    code: "folder-not-found",
  });
  await expect(scanFolder(join(root, "a.md"))).rejects.toMatchObject({
    kind: "bad-input",
    code: "not-a-folder",
  });
});

/** Root can read any file, so it does the work as nobody. A Vitest process runs one test at a time. */
async function withoutPrivileges<T>(work: () => Promise<T>): Promise<T> {
  if (process.geteuid?.() !== 0) return work();
  process.seteuid?.("nobody");
  return work().finally(() => process.seteuid?.(0));
}

test("an unreadable file is an error, not a deleted lesson", async () => {
  const root = await folderWith(["a.md"]);
  await chmod(root, 0o755);
  await chmod(join(root, "a.md"), 0);
  await expect(withoutPrivileges(() => scanFolder(root))).rejects.toThrow(
    "a.md cannot be read: permission denied.",
  );
});

test("files over a limit stay where they are, the largest first", async () => {
  const root = await folderWith([..."abcdefghijk"], LIMITS.fileBytes - 1000);
  await truncate(join(root, "c"), LIMITS.fileBytes);
  await writeFile(join(root, "talk.mp4"), "");
  await truncate(join(root, "talk.mp4"), 3 * 1024 ** 3);
  const { files, tooLarge } = await listFolder(root);
  expect(tooLarge).toEqual([
    { path: "c", size: LIMITS.fileBytes },
    { path: "talk.mp4", size: 3 * 1024 ** 3 },
  ]);
  expect(files.map(({ path }) => path).join("")).toBe("abdefghijk");
});

test("a curriculum over the limit is refused, since the course cannot do without it", async () => {
  await expect(listFolder(await folderWith(["curriculum.yaml"], LIMITS.fileBytes + 1))).rejects.toThrow(
    "curriculum.yaml is 51 MB, and the limit for one file is 50 MB.",
  );
});
