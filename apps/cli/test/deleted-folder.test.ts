import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { test } from "./support.ts";

function nodeInDeletedFolder(...args) {
  const cwd = mkdtempSync(join(tmpdir(), "dogear-deleted-"));
  const script = 'rmdir "$PWD" && exec "$@"';
  return spawnSync("sh", ["-c", script, "sh", process.execPath, ...args], {
    cwd,
    encoding: "utf8",
    timeout: 30_000,
    killSignal: "SIGKILL",
  });
}

test("a command in a deleted folder says so", () => {
  const dogear = fileURLToPath(new URL("../../../bin/dogear.js", import.meta.url));
  const { status, stdout, stderr } = nodeInDeletedFolder(dogear, "export", "a", "--out", "a.zip", "--json");
  expect(stderr).toContain("has been deleted");
  expect([status, JSON.parse(stdout).error.code]).toEqual([2, "no-working-folder"]);
});

test("making a folder where none can be made is an error, and does not spin", () => {
  const { status, stderr } = nodeInDeletedFolder(fileURLToPath(new URL("make-folder.js", import.meta.url)));
  expect(stderr).toContain("ENOENT: no such file or directory, mkdir './a'");
  expect(status).toBe(1);
});
