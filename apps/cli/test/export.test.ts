import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { FIXTURES, json, test } from "./support.ts";

test("export first lists what is missing, replaces nothing unasked, and its zip imports again", {
  tags: ["long"],
}, async ({ dogear }) => {
  await cp(join(FIXTURES, "pao-em-casa"), join(dogear.cwd, "pao"), { recursive: true });
  const tried = await json(dogear, "export", "pao", "--out", "out/pão.epub", "--dry-run");
  expect(tried).toMatchObject({ code: 0, value: { format: "epub", files: 0, labels: "Portuguese" } });
  expect(tried.stderr).toContain("Lesson 2.2 is not written.");
  expect(existsSync(join(dogear.cwd, "out"))).toBe(false);

  await dogear.run("export", "pao", "--format", "scorm", "--out", "out/pão.zip");
  const refused = await dogear.spawn("export", "pao", "--out", "out/pão.zip").ended;
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--force") });
  await dogear.run("rename", "pao", "Pão: o curso");
  await dogear.run("export", "pao", "--out", "out/pão.zip", "--force");

  const { value } = await json(dogear, "import", "out/pão.zip", "--slug", "again");
  expect(value.lessons.filter(({ done }) => done)).toHaveLength(11);
  expect(value.title).toBe("Pão: o curso");
});
