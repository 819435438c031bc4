import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { deferred, StepFailed } from "../src/index.ts";
import { attemptsOf, CALL, damage, hangingCall, stepKeysOf, workflow } from "./support.ts";

test("A,B,C,D edited to NEW,A,B,C after two steps yields NEW,A,B,C", async ({ rig }) => {
  const written: string[] = [];
  let course: unknown[] = [];
  const flow = workflow(async (ctx, titles) => {
    course = [];
    for (const title of titles as string[]) {
      course.push(await ctx.step(title, null, () => written.push(title) && `Lesson ${title}`));
    }
  });
  rig.crashAt("step:after-commit", { nth: 2 });
  const run = await rig.start(flow, { input: ["A", "B", "C", "D"] });
  await run.resume({ input: ["NEW", "A", "B", "C"] });
  await run.ended();

  expect(course).toEqual(["Lesson NEW", "Lesson A", "Lesson B", "Lesson C"]);
  expect(written).toEqual(["A", "B", "NEW", "C"]);
});

test("a step is done again when its inputs change, and not when only their order does", async ({ rig }) => {
  const seen: unknown[] = [];
  const flow = workflow(async (ctx, input) => {
    await ctx.step("a", input, () => seen.push(input));
    await ctx.waitForPerson("Again?");
  });
  const run = await rig.start(flow, { input: { x: 1, y: 2 } });
  for (const input of [
    { y: 2, x: 1 },
    { x: 9, y: 2 },
    { x: 1, y: 2 },
  ])
    await run.resume({ input });
  await run.ended();
  expect(seen).toEqual([
    { x: 1, y: 2 },
    { x: 9, y: 2 },
  ]);
});

test("a key used twice fails the run, and names the key", async ({ rig }) => {
  const run = await rig.start(
    workflow(async (ctx) => {
      await ctx.step("a", 1, () => 1);
      await ctx.step("a", 2, () => 2);
    }),
  );
  expect(await run.ended()).toMatchObject({
    status: "failed",
    reason: expect.stringContaining('"a" was used twice'),
  });
});

test("the first pass sees the same values as a replay", async ({ rig }) => {
  await rig.keepRecoveryState();
  const values = [undefined, null, "", 0, { at: new Date(0), gone: undefined }, "long ".repeat(10_000)];
  const passes: unknown[][] = [];
  rig.crashAt("run-end:before-commit");
  const run = await rig.start(
    workflow(async (ctx) => {
      passes.push(await Promise.all(values.map((value, index) => ctx.step(`${index}`, null, () => value))));
    }),
  );
  await run.takeOver();

  expect(passes[1]).toStrictEqual(passes[0]);
  expect(passes[0]).toStrictEqual(values.with(4, { at: "1970-01-01T00:00:00.000Z" } as never));
  const long = await rig.db.prisma.step.findFirstOrThrow({ where: { key: "/5" } });
  expect(long.output?.length).toBeLessThan(1000);
});

test("a failed step fails again on takeover without being done, and is done on a person's resume", async ({
  rig,
}) => {
  let tries = 0;
  const flow = workflow((ctx) =>
    ctx.step("a", null, () => {
      if (++tries === 1) throw new StepFailed({ code: "no-luck", message: "No luck." });
    }),
  );
  rig.crashAt("run-end:before-commit");
  const run = await rig.start(flow);
  expect(await run.takeOver()).toMatchObject({ status: "failed", reasonCode: "no-luck", reason: "No luck." });
  expect(tries).toBe(1);

  await run.resume();
  expect((await run.ended()).status).toBe("completed");
});

test("one item that fails neither stops nor loses the others", async ({ rig }) => {
  const flow = workflow((ctx) =>
    ctx.each(["a", "b", "c", "d"], { concurrency: 1 }, (name) =>
      ctx.step(name, null, () => (name < "c" ? Promise.reject(new Error(`No ${name}.`)) : name)),
    ),
  );
  const run = await rig.start(flow);
  expect((await run.ended()).reason).toBe("No a. (1 more failed as well.)");
  expect(await stepKeysOf(rig, run)).toEqual(["/c", "/d"]);
});

test("a paid call beside a branch that throws is left to finish", async ({ rig }) => {
  const thrown = deferred();
  const flow = workflow((ctx) =>
    Promise.all([
      ctx.step("paid", null, async (step) => {
        await step.begin(CALL);
        await thrown.promise;
        await rig.db.prisma.run.count();
        step.signal.throwIfAborted();
      }),
      ctx.step("bad", null, () => Promise.reject(new Error("No."))).finally(thrown.resolve),
    ]),
  );
  const run = await rig.start(flow);
  expect((await run.ended()).status).toBe("failed");
  expect(await stepKeysOf(rig, run)).toContain("/paid");
});

test.for([
  ["damaged", "output = '\\x31'"],
  ["in an unknown format", "format = 99"],
])("a step whose output is %s is done again, alone", async ([, change], { rig }) => {
  const done: string[] = [];
  const seen: unknown[] = [];
  const flow = workflow(async (ctx) => {
    for (const key of ["a", "b"]) seen.push(await ctx.step(key, null, () => done.push(key) && key));
    await ctx.waitForPerson("Again?");
  });
  const run = await rig.start(flow);
  await run.ended();
  await damage(rig, `UPDATE step SET ${change} WHERE key = '/a'`);
  await run.resume();
  await run.resume();
  await run.ended();

  expect(done).toEqual(["a", "b", "a"]);
  expect(seen.join("")).toBe("ababab");
});

test.for([
  ["fails its checksum", "content = 'other words'"],
  ["lacks a piece", "number = 2"],
])("a draft that %s is dropped, not continued", async ([, change], { rig }) => {
  const call = hangingCall();
  const run = await rig.start(call.flow);
  await call.begun;
  await run.pause();
  await damage(rig, `UPDATE draft_piece SET ${change}`);
  await run.resume();
  await run.ended();

  expect(call.seen.result).toBe("");
  expect((await attemptsOf(rig, run)).map(({ draftDropped }) => draftDropped)).toEqual([true, false]);
});

test("a long replay lets the rest of the process run", async ({ rig }) => {
  let breathed = false;
  const flow = workflow(async (ctx) => {
    let turned = false;
    setImmediate(() => {
      turned = true;
    });
    for (let step = 1; step <= 2001; step++) await ctx.step(`${step}`, null, () => {});
    breathed = turned;
  });
  rig.crashAt("step:after-commit");
  const run = await rig.start(flow);
  await run.ended();
  await rig.db.pool.query(`
    INSERT INTO step SELECT (jsonb_populate_record(step, jsonb_build_object('key', '/' || n, 'ordinal', n))).*
    FROM step, generate_series(2, 2001) AS n`);

  expect((await run.takeOver()).status).toBe("completed");
  expect([breathed, await rig.db.prisma.step.count()]).toEqual([true, 2001]);
});

test("slow work of one branch waits until the results of the others are saved", async ({ rig }) => {
  const happened: string[] = [];
  const flow = workflow((ctx) =>
    ctx.each(["a", "b", "c"], { concurrency: 3 }, async (key) => {
      await ctx.step(key, null, () => key);
      happened.push(`saved ${key}`);
      happened.push(await ctx.compute(() => `scored ${key}`));
    }),
  );
  await (await rig.start(flow)).ended();
  expect(happened).toEqual(["saved a", "saved b", "saved c", "scored a", "scored b", "scored c"]);
});
