import { createSampleCourse } from "@dogear/course";
import { type FakeProviderOptions, startFakeProvider } from "@dogear/testing/fake-provider";
import { afterEach, expect, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createToken } from "../src/team/tokens.ts";
import { test } from "./site.ts";

const KEY = "sk-pasted-9Xw4Tq7Lm2Rb8Vc3";

afterEach(() => void vi.unstubAllEnvs());

async function startServer(options: FakeProviderOptions = {}) {
  const fake = await startFakeProvider({ key: KEY, ...options });
  onTestFinished(() => fake.close());
  const place = { protocol: "openai", address: fake.env("openai").OPENAI_BASE_URL };
  return { fake, place, draft: { name: "main", model: "gpt-4.1", server: { ...place, key: KEY } } };
}

test("a key works once it is saved, and is in no answer and no table", async ({ site }) => {
  const [admin, { fake, draft }] = [await site.join("admin"), await startServer()];
  await admin.call("model.add", { ...draft, isDefault: true });
  const call = await admin.call("model.test", { name: "main" });
  expect(call.data).toMatchObject({ ok: true, simulated: false });
  fake.script(() => ({ httpError: { status: 401, message: `Incorrect API key provided: ${KEY}` } }));
  const refused = await admin.call("model.test", { name: "main" });
  expect(refused.data).toMatchObject({ ok: false, message: expect.stringContaining("Admin → Model") });

  const listed = await admin.call("model.list");
  expect(listed.data).toMatchObject({ connections: [{ name: "main", key: "saved", isDefault: true }] });
  const answers = JSON.stringify([call, refused, listed, await admin.call("model.survey", { name: "main" })]);
  const { prisma } = site.db;
  const stored = await prisma.modelConnection.findUniqueOrThrow({ where: { name: "main" } });
  expect(answers).not.toContain(stored.sealedKey);
  const audited = (await prisma.auditEntry.findMany()).map(({ detail }) => detail);
  expect(answers + JSON.stringify([stored, audited])).not.toContain(KEY.slice(-8));
});

test("a saved key goes to no other address, by a form or by a write to the table", async ({ site }) => {
  const [admin, { draft, place }, other] = [
    await site.join("admin"),
    await startServer(),
    await startServer(),
  ];
  await admin.call("model.add", draft);
  const { name, model } = draft;
  for (const server of [other.place, { ...place, protocol: "anthropic" }]) {
    const refusals = [
      await admin.call("model.edit", { name, model, server }),
      await admin.call("model.listDraft", { editing: name, server }),
      await admin.call("model.surveyDraft", { editing: name, model, server }),
      await admin.call("model.testDraft", { editing: name, model, server }),
    ];
    expect(refusals.map(({ reason }) => reason)).toEqual(Array(4).fill("key-needed"));
  }
  expect((await admin.call("model.testDraft", { editing: name, model, server: place })).data).toMatchObject({
    ok: true,
  });

  await site.db.prisma.modelConnection.updateMany({ data: { address: other.place.address } });
  expect((await admin.call("model.test", { name })).reason).toBe("key-unreadable");
  expect(other.fake.requests).toEqual([]);
});

test("without the secret that sealed it a key is shown as unreadable, until it is pasted again", async ({
  site,
}) => {
  const [admin, { draft }] = [await site.join("admin"), await startServer()];
  vi.stubEnv("DOGEAR_SECRET", "the secret of the machine that is gone");
  await admin.call("model.add", draft);
  vi.stubEnv("DOGEAR_SECRET", "");
  expect((await admin.call("model.list")).data).toMatchObject({ connections: [{ key: "unreadable" }] });
  expect((await admin.call("model.survey", { name: "main" })).reason).toBe("key-unreadable");
  await admin.call("model.edit", draft);
  expect((await admin.call("model.test", { name: "main" })).data).toMatchObject({ ok: true });
});

test("a form with a slip in it is refused, and saves nothing", async ({ site }) => {
  const [admin, { draft, place }] = [await site.join("admin"), await startServer()];
  const at = (address: string) => ({ server: { ...place, address } });
  const slips = [
    { name: "demo" },
    { name: "two words" },
    { model: " " },
    at("127.0.0.1:9"),
    at(`${place.address}?key=${KEY}`),
    at(String(place.address).replace("//", "//ana:hunter22@")),
    { server: { ...place, key: `“${KEY}”` } },
    { tuning: { contextTokens: 8 } },
    { tuning: { price: { input: -1, cacheRead: 0, cacheWrite: 0, output: 0 } } },
  ];
  for (const slip of slips)
    expect((await admin.call("model.add", { ...draft, ...slip })).reason, JSON.stringify(slip)).toBe(
      "bad-request",
    );
  expect(await site.db.prisma.modelConnection.count()).toBe(0);

  const twice = await Promise.all([admin.call("model.add", draft), admin.call("model.add", draft)]);
  expect(twice.map(({ reason }) => reason).sort()).toEqual(["connection-exists", undefined]);
});

test("every change is audited, and a default that is removed passes to no other connection", async ({
  site,
}) => {
  const [admin, { draft, place }] = [await site.join("admin"), await startServer()];
  await admin.call("model.add", { ...draft, isDefault: true });
  await admin.call("model.add", { ...draft, name: "spare" });
  await admin.call("model.edit", { ...draft, server: place });
  await admin.call("model.edit", { ...draft, tuning: { effort: "low" } });
  await admin.call("model.setDefault", { name: "spare" });
  await admin.call("model.remove", { name: "spare" });

  const entries = await site.db.prisma.auditEntry.findMany({
    where: { action: { not: "joined" }, actor: { contains: "admin@" } },
    orderBy: { id: "asc" },
  });
  expect(entries.map(({ action, subject, detail }) => [action, subject, detail])).toEqual([
    ["added-connection", "main", `Model: openai:gpt-4.1. Address: ${place.address}.`],
    ["changed-setting", "default model", "Was the environment's, now main."],
    ["added-connection", "spare", expect.any(String)],
    ["changed-connection", "main", "Effort was not set, now low. A new key was saved."],
    ["changed-setting", "default model", "Was main, now spare."],
    ["changed-setting", "default model", "Was spare, now the environment's."],
    ["removed-connection", "spare", ""],
  ]);
});

test("the server's own list, its limits and a retirement are shown, and a local model is free", async ({
  site,
}) => {
  const admin = await site.join("admin");
  const hosted = await startServer({
    models: [{ id: "old-1", shutdown_date: "2099-03-01", context_window: 50_000 }],
  });
  const { server } = hosted.draft;
  expect((await admin.call("model.listDraft", { server })).data).toEqual([{ name: "old-1", label: "old-1" }]);
  expect((await admin.call("model.listDraft", { server: { ...server, key: "wrong" } })).reason).toBe(
    "no-model-list",
  );
  await admin.call("model.add", { ...hosted.draft, model: "old-1" });
  expect((await admin.call("model.survey", { name: "main" })).data).toMatchObject({
    model: { rates: null },
    contextTokens: 50_000,
    warnings: [expect.stringContaining("is retiring on 1 March 2099")],
  });

  const local = await startServer({ key: null, server: "vllm", models: [{ id: "mine" }] });
  await admin.call("model.add", { name: "local", model: "mine", server: local.place });
  expect((await admin.call("model.test", { name: "local" })).data).toMatchObject({ ok: true, costUsd: 0 });
});

test("a local model is loaded before its test call, whose short patience is for the answer alone", async ({
  site,
}) => {
  const admin = await site.join("admin");
  for (const isSaved of [false, true]) {
    const { fake, place } = await startServer({ server: "ollama", key: null });
    // A call that is turned away loads nothing.
    fake.script(() => ({ httpError: { status: 400, message: "No." } }));
    const form = { model: "small", server: place };
    if (isSaved) await admin.call("model.add", { ...form, name: "local" });
    await (isSaved ? admin.call("model.test", { name: "local" }) : admin.call("model.testDraft", form));
    const loaded = await fetch(new URL("/api/ps", place.address));
    expect(await loaded.json()).toMatchObject({ models: [{ name: "small:latest" }] });
  }
});

test("a test call counts towards the month, unless it is the demo's", async ({ site }) => {
  const [admin, { draft }] = [await site.join("admin"), await startServer()];
  const spent = async () => (await admin.call("settings.spend")).data;
  expect((await admin.call("model.test", { name: "demo" })).data).toMatchObject({
    ok: true,
    simulated: true,
  });
  expect(await spent()).toMatchObject({ byCourse: [] });

  const { name: _, ...form } = draft;
  const { costUsd } = z
    .object({ costUsd: z.number().positive() })
    .parse((await admin.call("model.testDraft", form)).data);
  expect(await spent()).toMatchObject({ byCourse: [{ slug: null, spentUsd: costUsd }] });
});

test("a script lists the models, starts with one, and resumes with the same", async ({ site }) => {
  const [admin, { draft }] = [await site.join("admin"), await startServer()];
  await admin.call("model.add", { ...draft, isDefault: true });
  await admin.call("model.add", { ...draft, name: "spare" });
  const { slug } = await createSampleCourse(site.db, "the operator");
  const { token } = await createToken(site.operator, "admin@example.org", {
    name: "nightly",
    role: "editor",
  });
  const script = site.visitor({ authorization: `Bearer ${token}` });
  const call = async (path: string, body?: unknown) =>
    z.looseObject({}).parse(await (await script.fetch(`/api/v1${path.replace("SLUG", slug)}`, body)).json());

  expect((await call("/models")).models).toEqual([
    { name: "main", model: "openai:gpt-4.1", isDefault: true },
    { name: "spare", model: "openai:gpt-4.1", isDefault: false },
    { name: "demo", model: "demo", isDefault: false },
  ]);
  const { confirm } = await call("/courses/SLUG/plan", { model: "spare" });
  expect(await call("/courses/SLUG/start", { confirm })).toMatchObject({ error: { code: "plan-changed" } });
  expect(await call("/courses/SLUG/start", { confirm, model: "spare" })).toEqual({ result: "started" });
  await call("/courses/SLUG/pause", {});
  await call("/courses/SLUG/resume", { confirm: (await call("/courses/SLUG/plan")).confirm });
  expect(await call("/courses/SLUG")).toMatchObject({ status: "queued", run: { connection: "spare" } });
});
