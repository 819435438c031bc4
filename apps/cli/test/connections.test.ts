import { join } from "node:path";
import { addConnection, draftSchema } from "@dogear/llm";
import { expect } from "vitest";
import { courseFiles, json, LESSONS_ONLY, test } from "./support.ts";

const NO_MODEL = { DOGEAR_MODEL: "", ANTHROPIC_API_KEY: "", ANTHROPIC_BASE_URL: "" };

const WORKFLOW = `import { defineWorkflow } from "dogear";
export default defineWorkflow({ name: "greet", run: (ctx) => ctx.text("hello", { prompt: "Say hello." }) });`;

test("a terminal writes through a connection, and one without its secret says so before it starts", async ({
  db,
  provider,
  install,
}) => {
  const { OPENAI_BASE_URL: address, OPENAI_API_KEY: key } = provider.env("openai");
  const draft = {
    server: { protocol: "openai", address, key },
    model: "gpt-4.1",
    tuning: { contextTokens: 64_000 },
  };
  await addConnection({ db, actor: "an admin" }, "team", draftSchema.parse(draft), { isDefault: false });
  const dogear = install(NO_MODEL);
  const elsewhere = install({ ...NO_MODEL, DOGEAR_HOME: join(dogear.cwd, "another-machine") });
  const folder = await dogear.writeFolder("bread", courseFiles([2]));
  await dogear.writeFolder(".", { "greet.ts": WORKFLOW });
  const connectionIn = async (where) =>
    (await json(where, "doctor")).value.checks.find(({ name }) => name === "connection team");

  const [here, there, refused] = await Promise.all([
    connectionIn(dogear),
    connectionIn(elsewhere),
    json(elsewhere, "generate", folder, "--model", "team", ...LESSONS_ONLY),
  ]);
  expect(here).toMatchObject({
    status: "warning",
    message: expect.stringContaining("Context: 64,000 tokens"),
    hint: expect.stringContaining("14 January 2027"),
  });
  expect(there).toMatchObject({ status: "problem", hint: expect.stringContaining("DOGEAR_SECRET") });
  expect(refused).toMatchObject({ code: 2, value: { status: "new", error: { code: "key-unreadable" } } });

  const [written, greeted] = await Promise.all([
    json(dogear, "generate", folder, "--model", "team", ...LESSONS_ONLY),
    json(dogear, "run", "greet.ts", "--model", "team"),
  ]);
  for (const { value, stderr } of [written, greeted]) {
    expect(value, stderr).toMatchObject({ status: "completed", run: { connection: "team" } });
    expect(stderr).toContain("openai:gpt-4.1 through the connection team");
  }
});
