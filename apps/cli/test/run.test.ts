import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { courseFiles, json, test } from "./support.ts";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}.ts`, import.meta.url));
const said = ({ messages }) => messages.map(({ from, body }) => [from, body.text]);

test("after SIGKILL a negotiation says whom it restored and where, and ends as an undisturbed one", async ({
  dogear,
  provider,
}) => {
  const file = example("negotiation");
  const reply = ({ prompt }) => ({ text: `I have read ${prompt.length} characters, and say this.` });
  provider.script(reply);
  await dogear.run("run", file, "--slug", "calm");
  const prompts = provider.requests.map(({ prompt }) => prompt);

  provider.script((request) =>
    provider.requests.length === 30 + 14 ? { end: "no-response" } : reply(request),
  );
  const killed = dogear.spawn("run", file);
  await provider.waitFor((_, all) => all.length === 30 + 14);
  await killed.kill("SIGKILL");
  const { stdout } = await dogear.run("run", file, "--resume");

  expect(stdout).toContain("Resuming negotiation, with 13 steps, 13 turns saved.");
  expect(stdout).toMatch(/ seller at negotiate › delivery › round 2: /);
  expect(stdout).toContain("seller/buyer (buyer) at negotiate › delivery › round 2: working on offer");
  expect(stdout.match(/ → /g)).toHaveLength(17);
  // Only the turn that was in flight is asked for twice.
  expect(provider.requests.slice(30).map(({ prompt }) => prompt)).toEqual(
    prompts.toSpliced(13, 0, prompts[13]),
  );
  const [calm, resumed] = await Promise.all(
    ["calm", "negotiation"].map((slug) => json(dogear, "status", slug)),
  );
  expect(said(resumed.value)).toHaveLength(30);
  expect(said(resumed.value)).toEqual(said(calm.value));
});

test("an approval exits 5, and a worker that has loaded the file goes on once it is given", async ({
  install,
}) => {
  const dogear = install({ DOGEAR_MODEL: "demo", DOGEAR_DEMO_WORDS_PER_SECOND: "10000" });
  const asked = await json(dogear, "run", example("approval"), "--input", '{"topic":"rye"}');
  expect(asked).toMatchObject({
    code: 5,
    value: { questions: [{ details: expect.stringContaining("rye") }] },
  });
  expect(asked.stderr).toContain("npx dogear approve announcement");

  expect((await dogear.run("approve", "announcement")).stdout).toContain("announcement: queued");
  await dogear.spawn("worker", "--workflows", example("approval")).prints(/"status":"completed"/);
  const again = await json(dogear, "run", example("approval"), "--resume");
  expect(again).toMatchObject({ code: 0, value: { result: { published: true } } });
  expect(again.stderr).toContain("already complete");
});

test("a file outside any project runs, keeps what it prints out of the JSON, and fails with 1", async ({
  dogear,
}) => {
  await dogear.writeFolder("my code", {
    "flow.ts": `import { defineWorkflow } from "dogear";
      import { word } from "./word.ts";
      export const flow = defineWorkflow({ name: "noisy", run: (ctx) => ctx.step("say", null, () => {
        console.log(word);
        throw new Error("It broke.");
      }) });`,
    "word.ts": `export const word: string = await Promise.resolve("chatter");`,
  });
  const { code, value, stderr } = await json(dogear, "run", "my code/flow.ts");
  expect([code, value.run.reason.message]).toEqual([1, "It broke."]);
  expect(stderr).toContain("chatter");
  expect(stderr).toContain("An error at my code/flow.ts:5\n");
  expect(stderr).toContain("npx dogear run 'my code/flow.ts' --resume");
  expect(await json(dogear, "generate", "noisy")).toMatchObject({
    code: 2,
    value: { error: { code: "not-a-course" } },
  });
});

test("a file or an input that cannot be used exits 2, and names the cause", async ({ dogear }) => {
  await dogear.writeFolder(".", { "empty.ts": "export const n = 1;", "broken.ts": "export default {" });
  const cases = [
    [["missing.ts"], "workflow-not-found"],
    [["empty.ts"], "no-workflow"],
    [["broken.ts"], "workflow-unloadable"],
    [[example("approval"), "--input", "{topic"], "bad-usage"],
    [[example("approval"), "--input", "null"], "bad-workflow-input"],
    [[example("approval"), "--resume"], "nothing-to-resume"],
  ];
  const outcomes = await Promise.all(cases.map(([args]) => json(dogear, "run", ...args)));
  expect(outcomes.map(({ code, value }) => [code, value.error.code])).toEqual(
    cases.map(([, code]) => [2, code]),
  );
});

test("an error that nothing catches fails its own run, and the worker goes on", async ({ dogear }) => {
  await dogear.writeFolder(".", {
    "strays.ts": `import { defineWorkflow } from "dogear";
      const forever = () => new Promise(() => {});
      Promise.reject(new Error("Of no run."));
      export default defineWorkflow({ name: "forgotten", run(ctx) {
        ctx.step("lost", null, () => Promise.reject(new Error("Never awaited.")));
        return ctx.step("wait", null, forever);
      } });
      export const timer = defineWorkflow({ name: "timer", run: (ctx) => ctx.step("wait", null, () => {
        setTimeout(() => { throw new Error("In a timer."); });
        return forever();
      }) });`,
  });
  const { code, value, stderr } = await json(dogear, "run", "strays.ts", "--workflow", "timer");
  expect([code, value.run.reason.message]).toEqual([1, expect.stringContaining("In a timer.")]);
  expect(stderr).toContain("Of no run.");
  expect(stderr).toContain("npx dogear run strays.ts --workflow timer --force");

  await dogear.run("run", "strays.ts", "--detach");
  const worker = dogear.spawn("worker", "--workflows", "strays.ts");
  await worker.prints(/"status":"failed"/);
  expect(await worker.kill("SIGTERM")).toMatchObject({ code: 0 });
});

test("Ctrl+C pauses a run, whose slug hides no folder of the same name", async ({ dogear, provider }) => {
  await dogear.writeFolder("announcement", courseFiles([1]));
  provider.script(() => ({ end: "no-response" }));
  const running = dogear.spawn("run", example("approval"));
  await provider.waitFor(() => true);
  expect(await running.kill("SIGINT")).toMatchObject({
    code: 130,
    stdout: expect.stringContaining("announcement: paused"),
  });

  const [status, taken] = await Promise.all(
    ["status", "plan"].map((verb) => json(dogear, verb, "announcement")),
  );
  expect(status).toMatchObject({
    value: { kind: "workflow" },
    stderr: expect.stringContaining("./announcement"),
  });
  expect(taken.value.error.message).toBe(`There is already a workflow's run "announcement".`);
  expect((await json(dogear, "status", "announcement", "--slug", "bread")).value.slug).toBe("bread");
  expect((await json(dogear, "cleanup-states", "announcement", "--yes")).value.error.code).toBe(
    "ambiguous-name",
  );
});

test("an input is read from a file as Windows saves it, and a file that can never load says so", async ({
  dogear,
}) => {
  await dogear.writeFolder(".", {
    "my input.json": Buffer.from('\uFEFF{\r\n"topic": "pão"\r\n}\r\n', "utf16le"),
    "stuck.ts": "await new Promise(() => {}); export {};",
  });
  const [queued, stuck] = await Promise.all([
    json(dogear, "run", example("approval"), "--input", "@my input.json", "--detach"),
    json(dogear, "run", "stuck.ts"),
  ]);
  expect(queued.value.input).toEqual({ topic: "pão" });
  expect(queued.stderr).toContain("npx dogear worker --workflows");
  expect(stuck).toMatchObject({ code: 2, value: { error: { code: "workflow-unloadable" } } });
});
