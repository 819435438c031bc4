import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import manifest from "../../../package.json" with { type: "json" };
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

const ON_THE_SDK = "examples/support-agent-ai-sdk.ts";

const TYPED_ON_THE_SDK = `import { tool } from "ai";
import { type Context, z } from "dogear";
import { durable } from "dogear/ai";

const tools = { add: tool({ inputSchema: z.object({ a: z.number() }), execute: ({ a }) => a }) };
// @ts-expect-error An approval is given its tool's input.
export const wrong = (ctx: Context) => durable(ctx, "sums", { tools, toolOptions: { add: { approval: ({ b }) => b } } });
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
    allowImportingTsExtensions: true,
  };
  const files = {
    "bake.ts": WORKFLOW,
    "typed.ts": TYPED,
    "tsconfig.json": JSON.stringify({
      compilerOptions,
      include: ["*.ts", "examples"],
      exclude: [ON_THE_SDK],
    }),
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(project, name), text);
  await run(tool("tsc"), ["-p", project]);
  return "a strict project with the examples and 2 expected errors";
}

/** After `checkTypes`, whose project it builds on. All the checks before it have run without the SDK. */
export async function checkAiSdk(consumer: Consumer): Promise<string> {
  const { project } = consumer;
  assert(!existsSync(join(project, "node_modules/ai")), "Installing Dogear installed the AI SDK.");
  const names = ["ai", "@ai-sdk/openai"] as const;
  const npm = (...args: string[]) =>
    run("npm", [...args, "--prefix", project, "--no-audit", "--no-fund", "--ignore-scripts"]);
  await npm("install", ...names.map((name) => `${name}@${manifest.devDependencies[name]}`));
  try {
    await writeFile(join(project, "sdk.mts"), TYPED_ON_THE_SDK);
    // The SDK's own types need others that it does not install.
    const config = {
      extends: "./tsconfig.json",
      compilerOptions: { skipLibCheck: true },
      files: ["sdk.mts", ON_THE_SDK],
    };
    await writeFile(join(project, "tsconfig.sdk.json"), JSON.stringify(config));
    await run(tool("tsc"), ["-p", join(project, "tsconfig.sdk.json")]);
    const input = JSON.stringify({ message: "Order A-17 is broken." });
    assert.match(
      await consumer.dogear(["run", ON_THE_SDK, "--input", input, "--yes", "--json"]),
      /refunded order A-17/,
    );
    const exported = 'console.log(Object.keys(await import("dogear/ai")).join())';
    assert.equal((await consumer.node(["--input-type=module", "-e", exported])).trim(), "durable,stepOf");
    return "the support agent on the AI SDK, and its types";
  } finally {
    await npm("uninstall", ...names);
  }
}
