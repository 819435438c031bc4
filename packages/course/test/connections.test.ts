import {
  addConnection,
  CONNECTION_SERVICES,
  choiceOf,
  connectionsView,
  draftSchema,
  editConnection,
  ModelMenu,
  readModelSettings,
  removeConnection,
} from "@dogear/llm";
import { startWorker } from "@dogear/state/worker";
import { courseAnswer } from "@dogear/testing/course-answers";
import { type FakeProviderOptions, startFakeProvider } from "@dogear/testing/fake-provider";
import { PERSON } from "@dogear/testing/rig";
import { quoteSeveral, resumeSeveral } from "@dogear/workspaces";
import { afterEach, expect, onTestFinished, vi } from "vitest";
import { type CourseRequest, modelForCourse, startCourse } from "../src/index.ts";
import { BRIEF, curriculum } from "./support/files.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { callOf, type TestCourse } from "./support/test-course.ts";

const ONE_BY_ONE = { options: { onlyLessons: true, concurrency: 1 } };
const PRICE = { input: 1, cacheRead: 1, cacheWrite: 1, output: 2 };

afterEach(() => void vi.unstubAllEnvs());

/** A server of its own, connected under this name. */
async function connect(
  studio: Studio,
  name: string,
  { isDefault = false, ...options }: FakeProviderOptions & { isDefault?: boolean } = {},
) {
  const fake = await startFakeProvider({
    answer: courseAnswer,
    chunkCharacters: 1000,
    key: null,
    ...options,
  });
  onTestFinished(() => fake.close());
  const admin = { db: studio.db, actor: PERSON };
  const address = fake.env("openai").OPENAI_BASE_URL;
  const draft = (server = {}, rest = {}) =>
    draftSchema.parse({
      server: { protocol: "openai", address, ...server },
      model: `${name}-model`,
      tuning: { price: PRICE },
      ...rest,
    });
  await addConnection(admin, name, draft({ key: `the-key-of-${name}` }), { isDefault });
  return {
    fake,
    address,
    edit: (server = {}, rest = {}) => editConnection(admin, name, draft(server, rest)),
    remove: () => removeConnection(admin, name),
  };
}

const menuOf = (env = {}, where: "dashboard" | "terminal" = "dashboard") =>
  new ModelMenu(readModelSettings(env), where);

/** Settles the course's model as a start does, and resolves to the name of the choice. */
async function choose(course: TestCourse, model?: string, menu = menuOf(), request: CourseRequest = {}) {
  course.model = await modelForCourse(course.studio.db.prisma, course.ref, menu, { model, request });
  return choiceOf(course.model);
}

/** Starts a course, and does something while its second lesson is in flight. */
async function duringPinching(
  course: TestCourse,
  { fake }: Awaited<ReturnType<typeof connect>>,
  act: () => Promise<unknown>,
) {
  const isPinching = (request: { subject: string }) => callOf(request) === "lesson Pinching";
  const until = fake.waitFor(isPinching).then(act);
  fake.script((request) => (isPinching(request) ? { hold: { after: 100, until } } : undefined));
  return (await course.start(ONE_BY_ONE)).ended();
}

test("a new course gets the default, unless a terminal's own DOGEAR_MODEL is set", async ({ studio }) => {
  const course = await studio.import();
  const real = studio.fake.env("anthropic");
  await connect(studio, "spare");
  expect([await choose(course), await choose(course, undefined, menuOf(real))]).toEqual([
    "demo",
    "environment",
  ]);

  await connect(studio, "main", { isDefault: true });
  expect(await choose(course, undefined, menuOf(real))).toBe("main");
  expect(await choose(course, undefined, menuOf({}, "terminal"))).toBe("main");
  expect(await choose(course, undefined, menuOf(real, "terminal"))).toBe("environment");
  expect(await choose(course, undefined, menuOf({ DOGEAR_MODEL: "demo" }, "terminal"))).toBe("demo");
  expect(await choose(course, "Spare", menuOf(real, "terminal"))).toBe("spare");
  await expect(choose(course, "mian")).rejects.toMatchObject({ hint: "Choose one of: spare, main, demo." });
  await expect(choose(course, "environment")).rejects.toMatchObject({ code: "unknown-choice" });
});

test("an approval, a resume of several and a rewrite all keep the course's own choice", async ({
  studio,
}) => {
  const [main, spare] = [await connect(studio, "main", { isDefault: true }), await connect(studio, "spare")];
  const drafted = await studio.import({ "COURSE-BRIEF.md": BRIEF });
  await choose(drafted, "spare");
  await drafted.generate({}, "waiting");
  expect(await choose(drafted)).toBe("spare");
  await expect(choose(drafted, "demo")).rejects.toMatchObject({ code: "demo-after-real" });

  const real = menuOf(studio.fake.env("anthropic"));
  const [onSpare, onEnvironment] = [await studio.import(), await studio.import()];
  for (const [course, name, fake] of [
    [onSpare, "spare", spare.fake],
    [onEnvironment, "environment", studio.fake],
  ] as const) {
    await choose(course, name, real);
    fake.script(() => ({ httpError: "bad-key" }));
    await course.generate(ONE_BY_ONE, "waiting");
    fake.script();
  }
  const { ready } = await quoteSeveral(studio.db, KINDS, [onSpare.ref.slug, onEnvironment.ref.slug], real);
  await resumeSeveral(studio.db, KINDS, ready, { actor: PERSON, menu: real });
  const queued = await studio.db.prisma.run.findMany({ where: { status: "queued" }, orderBy: { id: "asc" } });
  expect(queued.map(({ service }) => service)).toEqual(["connection:spare", "anthropic"]);

  await onSpare.generate();
  expect(await choose(onSpare)).toBe("spare");
  await spare.remove();
  expect(await choose(onSpare)).toBe("main");
  expect(main.fake.requests).toEqual([]);
});

test("the demo gives way to a new default, unless it was chosen over one", async ({ studio }) => {
  const [stoodIn, chosen] = [
    await studio.import({ "COURSE-BRIEF.md": BRIEF }),
    await studio.import({ "COURSE-BRIEF.md": BRIEF }),
  ];
  await choose(stoodIn);
  await stoodIn.generate({}, "waiting");
  await connect(studio, "main", { isDefault: true });
  await choose(chosen, "demo");
  await chosen.generate({}, "waiting");
  expect([await choose(stoodIn), await choose(chosen)]).toEqual(["main", "demo"]);
});

test("a run takes up a new key at its next call, and keeps the model and price that were confirmed", async ({
  studio,
}) => {
  const [main, course] = [await connect(studio, "main"), await studio.import()];
  await choose(course, "main");
  const dearer = { model: "dearer", tuning: { price: { ...PRICE, output: 900 } } };
  expect((await duringPinching(course, main, () => main.edit({ key: "a-new-key" }, dearer))).status).toBe(
    "completed",
  );

  expect(main.fake.requests.map(({ model, headers }) => `${model} ${headers.authorization}`)).toEqual(
    ["the-key-of-main", "the-key-of-main", "a-new-key", "a-new-key"].map((key) => `main-model Bearer ${key}`),
  );
  expect((await course.view()).cost.spentUsd).toBeLessThan(0.1);
});

test("a run whose connection leads elsewhere sends nothing there until its new price is confirmed", async ({
  studio,
}) => {
  const [main, other, course] = [
    await connect(studio, "main"),
    await connect(studio, "other"),
    await studio.import(),
  ];
  await choose(course, "main");
  const ended = await duringPinching(course, main, () => main.edit({ address: other.address, key: "" }));
  expect(ended).toMatchObject({
    status: "waiting",
    reason: expect.stringContaining("leads to another server"),
  });
  expect(other.fake.requests).toEqual([]);

  await choose(course);
  expect((await course.quote()).needsConfirmation).toBe(true);
  await course.generate();
  expect(other.fake.requests.map(callOf)).toEqual(["lesson Drying", "lesson Glazing"]);
  expect(JSON.stringify(other.fake.requests)).not.toContain("the-key-of-main");
});

test("a run whose connection is removed keeps its work, and no other model takes over unasked", async ({
  studio,
}) => {
  const [main, spare] = [await connect(studio, "main", { isDefault: true }), await connect(studio, "spare")];
  const course = await studio.import();
  await choose(course, "spare");
  const ended = await duringPinching(course, spare, spare.remove);
  expect(ended).toMatchObject({ status: "waiting", reason: expect.stringContaining("has been removed") });

  await choose(course);
  expect((await course.quote()).obstacle?.code).toBe("connection-removed");
  await expect(course.start()).rejects.toMatchObject({ code: "connection-removed" });
  await choose(course, "main");
  await course.generate();
  expect(main.fake.requests.map(callOf)).toEqual(["lesson Drying", "lesson Glazing"]);
});

test("a worker without the secret leaves a run queued and says why, and takes it once the key is pasted again", async ({
  studio,
}) => {
  const { db, workflow } = studio;
  vi.stubEnv("DOGEAR_SECRET", "the secret of the machine that is gone");
  const [main, course] = [await connect(studio, "main", { isDefault: true }), await studio.import()];
  vi.stubEnv("DOGEAR_SECRET", "");
  const options = { db, name: "worker", workflows: [workflow], services: [], family: CONNECTION_SERVICES };
  const worker = await startWorker(options);
  try {
    await choose(course);
    await startCourse(db, course.ref, { actor: PERSON, model: course.model, request: ONE_BY_ONE });
    expect((await course.view()).run?.stuck).toContain("cannot decrypt its key");
    await expect
      .poll(() => connectionsView(db.prisma))
      .toMatchObject([{ workersWithout: ["worker"], unfinishedRuns: 1 }]);

    await main.edit({ key: "pasted-again" });
    await expect.poll(async () => (await course.view()).status).toBe("completed");
    expect(main.fake.requests[0]?.headers.authorization).toBe("Bearer pasted-again");
  } finally {
    await worker.stop();
  }
});

test("a dashboard that stays up sees that the environment's server now has a larger context", async ({
  studio,
}) => {
  const server: FakeProviderOptions = { server: "llama.cpp", contextTokens: 4096 };
  const fake = await startFakeProvider(server);
  onTestFinished(() => fake.close());
  const menu = menuOf(fake.env("openai"));
  expect(await menu.pick(studio.db.prisma, undefined)).toMatchObject({ contextTokens: 4096 });
  server.contextTokens = 16_384;
  expect(await menu.pick(studio.db.prisma, undefined)).toMatchObject({ contextTokens: 16_384 });
});

test("stages with models of their own are priced, pinned, served and billed by them, and nothing turns stale", async ({
  studio,
}) => {
  const { db, workflow, fake } = studio;
  const cheap = await connect(studio, "cheap");
  const course = await studio.import({
    "COURSE-BRIEF.md": BRIEF,
    "curriculum.yaml": curriculum({ Shaping: ["Wedging"] }),
  });
  course.options = { ...course.options, factCheck: true };
  const haiku = "anthropic:claude-haiku-4-5";
  const menu = menuOf({ ...fake.env("anthropic"), DOGEAR_STAGE_MODELS: haiku });
  const give = (stageModels: CourseRequest["stageModels"], from = menu) =>
    choose(course, undefined, from, { stageModels });

  await expect(give({ quizzes: "anthropic:claude-opus-4-6" })).rejects.toMatchObject({
    code: "unknown-choice",
  });
  await expect(give({ quizzes: "demo" })).rejects.toMatchObject({ code: "unknown-choice" });
  await expect(give({ quizzes: "cheap" }, menuOf())).rejects.toMatchObject({ code: "stage-model-with-demo" });
  await give({ quizzes: "anthropic:unheard-of" }, menuOf(fake.env("anthropic"), "terminal"));
  expect(await course.quote({ budgetUsd: 5 })).toMatchObject({
    estimateUsd: null,
    obstacle: { code: "budget-without-price", hint: expect.stringContaining("its stage a connection") },
  });

  await give({});
  const plain = await course.quote();
  await give({ quizzes: "cheap", "fact-check": haiku });
  const quote = await course.quote();
  expect(quote.token).not.toBe(plain.token);
  expect(quote.stageModels.map(({ stage, choice }) => [stage, choice])).toEqual([
    ["quizzes", "cheap"],
    ["fact-check", haiku],
  ]);
  const saving = quote.items.map(
    ({ estimateUsd }, index) => (estimateUsd ?? 0) / (plain.items[index]?.estimateUsd ?? 0),
  );
  expect(saving[0]).toBe(1);
  expect(saving[1]).toBeLessThan(0.34);

  const request = { options: course.options, budgetUsd: 5 };
  const workers = [await startWorker({ db, name: "half", workflows: [workflow], services: ["anthropic"] })];
  try {
    await startCourse(db, course.ref, { actor: PERSON, model: course.model, request });
    expect((await course.view()).run?.stuck).toContain("the connection cheap");
    workers.push(
      await startWorker({
        db,
        name: "whole",
        workflows: [workflow],
        services: ["anthropic"],
        family: CONNECTION_SERVICES,
      }),
    );
    await expect.poll(async () => (await course.view()).status).toBe("completed");
  } finally {
    await Promise.all(workers.map((worker) => worker.stop()));
  }
  expect(cheap.fake.requests.map(callOf).sort()).toEqual(["project", "quiz Shaping"]);
  expect(fake.requests.map(callOf)).toEqual(["lesson Wedging", "facts Wedging"]);
  const { cost } = await course.view();
  expect(cost.byModel.map(({ model }) => model).slice(1)).toEqual(["openai:cheap-model", haiku]);
  expect(cost.byModel.reduce((sum, { spentUsd }) => sum + (spentUsd ?? 0), 0)).toBeCloseTo(
    cost.spentUsd ?? 0,
    6,
  );

  await give({ quizzes: null, lessons: "cheap" });
  expect(await course.quote()).toMatchObject({
    complete: true,
    drift: false,
    stageModels: [{ stage: "lessons" }, { choice: haiku }],
  });

  // A suggestion is the work of the lessons' model, however dear that of the quizzes is.
  const fix = { choices: { suggest: [{ lesson: "1.1", instruction: "Shorter." }] }, budgetUsd: 0.01 };
  expect((await course.quote(fix)).obstacle).toBeUndefined();

  await cheap.remove();
  expect((await course.quote()).obstacle?.hint).toContain("--stage-model lessons=default");
});
