import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { run, tool } from "../../bootstrap/run.js";
import type { Consumer } from "./consumer.ts";

const WORKFLOW = `import { defineAgent, defineWorkflow, z } from "dogear";

const doubler = defineAgent({
  kind: "doubler",
  run: (ctx, loaves: number) => ctx.step("double", loaves, () => loaves * 2),
});

export default defineWorkflow({
  name: "bake",
  input: z.object({ loaves: z.number() }),
  async run(ctx, { loaves }) {
    const said = await ctx.text("say", { prompt: "Say done.", simulate: () => "Done." });
    return { loaves: await ctx.join(await ctx.spawn("baker", doubler, loaves)), said };
  },
});
`;

const PROGRAM = `import { DogearError, defineWorkflow, openDogear } from "dogear";

const sum = defineWorkflow({ name: "sum", run: (ctx) => ctx.step("add", null, () => 20 + 22) });
const dogear = await openDogear();
const { result } = await dogear.run(sum);
const refusal = await dogear.status("unknown").catch((error) => error instanceof DogearError);
await dogear.close();
console.log(JSON.stringify({ result, refusal }));
`;

/** An expected error that does not come is itself an error, so a type that decayed to `any` fails this. */
const TYPED = `import { openDogear } from "dogear";
import bake from "./bake.js";

const dogear = await openDogear();
const report = await dogear.run(bake, { input: { loaves: 2 } });
export const loaves: number | undefined = report.result?.loaves;
// @ts-expect-error The input is checked against the workflow's schema.
await dogear.run(bake, { input: { loaves: "two" } });
// @ts-expect-error The result is what the workflow returns.
export const said: number | undefined = report.result?.said;
`;

export async function checkRun(consumer: Consumer): Promise<string> {
  await writeFile(join(consumer.project, "bake.ts"), WORKFLOW);
  const printed = await consumer.dogear(["run", "bake.ts", "--input", '{"loaves":2}', "--json"]);
  const { result } = z.object({ result: z.unknown() }).parse(JSON.parse(printed));
  assert.deepEqual(result, { loaves: 4, said: "Done." });
  return "a TypeScript workflow with an agent and a model call";
}

export async function checkImport(consumer: Consumer): Promise<string> {
  await writeFile(join(consumer.project, "program.js"), PROGRAM);
  assert.deepEqual(JSON.parse(await consumer.node(["program.js"])), { result: 42, refusal: true });
  return `a program run by Node ${(await consumer.node(["--version"])).trim()}`;
}

export async function checkTypes({ project }: Consumer): Promise<string> {
  const installed = join(project, "node_modules/dogear");
  assert.doesNotMatch(await readFile(join(installed, "dist/index.d.ts"), "utf8"), /from ['"]@dogear\//);
  await cp(join(installed, "examples"), join(project, "examples"), { recursive: true });
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    noEmit: true,
  };
  const files = {
    "bake.ts": WORKFLOW,
    "typed.ts": TYPED,
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["*.ts", "examples"] }),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(project, name), text);
  await run(tool("tsc"), ["-p", project]);
  return "a strict project with the examples and 2 expected errors";
}
