import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { chooseModel, openModels, readModelSettings } from "@dogear/llm";
import { startFakeProvider } from "@dogear/testing/fake-provider";
import { PERSON, test as withRig } from "@dogear/testing/rig";
import { vi } from "vitest";
import { openDogear } from "../src/index.ts";
import { makeDurable, startWorkflow } from "../src/runner.ts";
import { readConversation, runOf } from "../src/runs/index.ts";

export const example = (name) => fileURLToPath(new URL(`../../../examples/${name}.ts`, import.meta.url));

/** Any difference in what was said before gives another reply. */
const reply = ({ system, prompt }) =>
  `I say ${createHash("sha256")
    .update(system + prompt)
    .digest("base64")}.`;

export const test = withRig
  .extend("provider", async ({ task: _ }, { onCleanup }) => {
    const provider = await startFakeProvider({ answer: reply, chunkCharacters: 1000 });
    onCleanup(() => provider.close());
    return provider;
  })
  /** Starts or resumes a workflow in the rig, against the fake provider. */
  .extend("start", ({ rig, provider }) => async (workflow, options = {}, env = provider.env("anthropic")) => {
    const settings = readModelSettings(env);
    const holder = rig.holder();
    const terms = { actor: PERSON, model: await chooseModel(settings), holder, ...options };
    const { ref, lease } = await startWorkflow(rig.db, workflow, terms);
    return Object.assign(
      rig.adopt(makeDurable(workflow, openModels(settings, rig.db.prisma)), holder, lease),
      { ref },
    );
  });

export const testWithDogear = test.extend("dogear", async ({ rig, provider }, { onCleanup }) => {
  for (const [name, value] of Object.entries(provider.env("anthropic"))) vi.stubEnv(name, value);
  const dogear = await openDogear({ databaseUrl: rig.db.url, name: "a program" });
  onCleanup(() => dogear.close());
  return dogear;
});

export async function transcriptOf(rig, { ref }) {
  const { messages } = await readConversation(rig.db.prisma, await runOf(rig.db.prisma, ref));
  return messages.map(({ from, to, body, stack }) => ({ from, to, body, stack }));
}
