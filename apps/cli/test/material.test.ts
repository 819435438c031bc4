import { truncate } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { courseFiles, json, LESSONS_ONLY, test } from "./support.ts";

test("a start lists its material, one can be left out, and a stored private file is purged", {
  tags: ["long"],
}, async ({ db, dogear, provider }) => {
  const folder = await dogear.importFolder("courses/bread", {
    ...courseFiles([1]),
    "sources/rye.md": "Technique 1 needs rye.\n",
    "sources/class.txt": "Technique 1: Zofia Quillfeather.\n",
    "fees.csv": "40",
  });
  const asked = await dogear.spawn("generate", "bread").ended;
  expect(asked.code).toBe(5);
  expect(asked.stdout).toContain("2 files of material:\n  sources/class.txt\n  sources/rye.md\n");

  await dogear.writeFolder("courses/bread", { ".dogearignore": "*.csv\n" });
  const chosen = await json(dogear, "material", "bread", "--leave-out", "sources/class.txt");
  expect(chosen.value.files).toMatchObject([{ sent: false, leftOut: true }, { sent: true }]);
  expect(chosen.stderr).toContain("may be private: fees.csv");
  await dogear.run("generate", "bread", ...LESSONS_ONLY);
  expect(JSON.stringify(provider.requests)).toContain("needs rye");
  expect(JSON.stringify(provider.requests)).not.toContain("Quillfeather");

  expect(await json(dogear, "purge")).toMatchObject({
    code: 5,
    value: { files: [{ path: "fees.csv" }], purged: 0 },
  });
  await dogear.run("purge", "--yes");
  expect(await db.prisma.revision.count({ where: { path: "fees.csv" } })).toBe(0);

  // By its slug a course opens with a warning, which must not be enough to go on.
  await truncate(join(folder, "curriculum.yaml"), 60 * 1024 * 1024);
  const calls = provider.requests.length;
  const stopped = await json(dogear, "generate", "bread", "--yes");
  expect(stopped).toMatchObject({ code: 2, value: { error: { code: "file-too-large" } } });
  expect(provider.requests).toHaveLength(calls);
});
