import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTestHome } from "@dogear/testing";
import { expect, onTestFinished, test } from "vitest";
import { withProcessLock } from "../src/cluster/process-lock.js";

const lockModule = new URL("../src/cluster/process-lock.js", import.meta.url).href;

function runWithLock(cwd: string, body: string) {
  const source = `import fs from "node:fs/promises"; import { withProcessLock } from "${lockModule}"; ${body}`;
  const child = spawn(process.execPath, ["--input-type=module", "-e", source], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("processes that share a lock lose no update", async () => {
  const { home, remove } = createTestHome();
  onTestFinished(remove);
  writeFileSync(join(home, "count"), "0");
  const countTo50 = `for (let i = 0; i < 50; i++)
    await withProcessLock("lock", async () => fs.writeFile("count", String(+(await fs.readFile("count")) + 1)));`;
  await Promise.all([1, 2, 3, 4].map(() => once(runWithLock(home, countTo50), "exit")));
  expect(readFileSync(join(home, "count"), "utf8")).toBe("200");
});

test("a lock is held until its holder is killed, and no longer", async () => {
  const { home, remove } = createTestHome();
  onTestFinished(remove);
  const holder = runWithLock(
    home,
    `await withProcessLock("lock", () => new Promise(() => console.log("held")));`,
  );
  await once(holder.stdout, "data");
  const ending = await withProcessLock(
    join(home, "lock"),
    async () => holder.signalCode,
    () => holder.kill("SIGKILL"),
  );
  expect(ending).toBe("SIGKILL");
});
