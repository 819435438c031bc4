import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect } from "vitest";
import { loadWorkflows } from "../src/runner.ts";

const test = base.extend("write", async ({ task: _ }, { onCleanup }) => {
  const folder = await mkdtemp(join(tmpdir(), "dogear load é#"));
  onCleanup(() => rm(folder, { recursive: true }));
  return async (name, text) => {
    const file = join(folder, name);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
    return file;
  };
});

const defined = (name) => `defineWorkflow({ name: "${name}", run: async () => {} })`;

test("a file loads as CommonJS, as Windows saves it, and through a link", async ({ write }) => {
  const esm = (name) => `import { defineWorkflow } from "dogear";\r\nexport default ${defined(name)};\r\n`;
  const cjs = await write(
    "a.cjs",
    `const { defineWorkflow } = require("dogear"); module.exports = ${defined("cjs")};`,
  );
  const windows = await write("b.ts", `\uFEFF${esm("windows")}`);
  const link = join(dirname(cjs), "link.ts");
  await write("lib/flow.ts", esm("linked"));
  await symlink(await write("lib/index.ts", 'export { default } from "./flow.ts";'), link);

  const loaded = await loadWorkflows([cjs, windows, link]);
  expect(loaded.map(({ name }) => name)).toEqual(["cjs", "windows", "linked"]);
});

test("a file that cannot be loaded is refused with its line, or with what to install", async ({ write }) => {
  const refusal = async (name, text) => loadWorkflows([await write(name, text)]).catch((error) => error);
  expect((await refusal("syntax.ts", "\nconst a = ;")).message).toContain("syntax.ts:2");
  expect((await refusal("throws.ts", "type A = 1;\n\nJSON.parse('{');")).message).toMatch(/throws\.ts:3$/);
  expect((await refusal("lacks.ts", 'import "./nowhere.ts";')).hint).toContain("install the package");
});
