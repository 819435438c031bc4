import { courseView, createCourse, createSampleCourse, documentView, saveText } from "@dogear/course";
import { expect } from "vitest";
import { z } from "zod";
import { ROUTES } from "../src/http/routes.ts";
import type { Role } from "../src/roles.ts";
import { changeRole } from "../src/team/people.ts";
import { createToken } from "../src/team/tokens.ts";
import { listen, type Site, test } from "./site.ts";

const email = "editor@example.org";

async function prepare(site: Site, role?: Role) {
  await site.add("editor");
  const { slug } = await createSampleCourse(site.db, "the operator");
  const { token } = await createToken(site.operator, email, { name: "nightly", role });
  const script = site.visitor({ authorization: `Bearer ${token}` });
  async function call(path: string, body?: unknown) {
    const response = await script.fetch(`/api/v1${path.replace(":slug", slug)}`, body);
    return { http: response.status, ...z.looseObject({}).parse(await response.json()) } as Record<
      string,
      unknown
    >;
  }
  return { slug, token, script, call };
}

test("a script plans, starts, watches, pauses and resumes a course", async ({ site }) => {
  const { slug, script, call } = await prepare(site);
  expect(await call("/courses")).toMatchObject({ courses: [{ slug, status: "new" }] });
  const request = { budgetUsd: 5 };
  const { confirm } = await call("/courses/:slug/plan", request);
  expect(await call("/courses/:slug/start", { ...request, confirm })).toEqual({
    http: 200,
    result: "started",
  });

  const events = listen(await script.fetch(`/api/v1/courses/${slug}/events?until=stopped`));
  await events.until('"status":"queued"');
  expect(await call("/courses/:slug/pause", {})).toEqual({ http: 200, stopped: true });
  expect(await events.ended()).toMatch(/event: course\ndata: {.*"status":"paused".*}\n\n$/);

  await call("/courses/:slug/resume", { confirm: (await call("/courses/:slug/plan")).confirm });
  expect(await call("/courses/:slug")).toMatchObject({ status: "queued" });
  await call("/courses/:slug/cancel", {});
  expect(await site.audit()).toContain(`${email} with the token nightly: cancelled ${slug}`);
});

test("nothing starts without a confirmation of that very plan", async ({ site }) => {
  const { call } = await prepare(site);
  const { confirm } = await call("/courses/:slug/plan");
  const refusals = [
    [{}, 412, "not-confirmed"],
    [{ confirm: "yes" }, 412, "plan-changed"],
    [{ confirm, options: { revisions: 0 } }, 412, "plan-changed"],
    [{ confirm, options: { review: true } }, 412, "plan-changed"],
    [{ confirm, options: { review: true, reviewStudents: 6 } }, 400, "bad-request"],
    [{ confirm, budget: 5 }, 400, "bad-request"],
    [{ confirm, options: { factCheck: false } }, 412, "plan-changed"],
    [{ confirm, stageModels: { quiz: "cheap" } }, 400, "bad-request"],
    [{ confirm, stageModels: { quizzes: "cheap" } }, 400, "stage-model-with-demo"],
    [{ confirm, choices: { check: ["all"] } }, 400, "nothing-to-check"],
    [{ confirm, choices: { only: ["1.1"] } }, 412, "plan-changed"],
    [{ confirm, choices: { only: ["quizzes"] } }, 400, "unknown-lesson"],
  ] as const;
  for (const [body, http, code] of refusals)
    expect(await call("/courses/:slug/start", body)).toMatchObject({ http, error: { code } });
  expect(await call("/courses/:slug/findings")).toEqual({ http: 200, findings: [], lessons: [] });
  expect(await call("/courses/:slug/dismiss", { ids: ["gone"] })).toMatchObject({ http: 404 });
  expect(await call("/courses/:slug/suggestions")).toEqual({ http: 200, suggestions: [] });
  const decision = { suggestionId: crypto.randomUUID(), accept: [0] };
  expect(await call("/courses/:slug/suggestions", decision)).toMatchObject({
    error: { code: "suggestion-not-found" },
  });
  expect(await site.db.prisma.run.count()).toBe(0);
});

test("a misspelt option is refused by name, at any depth and in the address", async ({ site }) => {
  const { call } = await prepare(site);
  for (const [path, body, name] of [
    ["/courses/:slug/plan", { options: { onlyLesson: true } }, "options.onlyLesson"],
    ["/courses/:slug/start", { confirm: "any", choices: { rewrites: ["1.1"] } }, "choices.rewrites"],
    ["/courses/:slug/plan?budgetUsd=5", undefined, "budgetUsd"],
    ["/courses/:slug/events?untill=stopped", undefined, "untill"],
    ["/courses/:slug/export?format=html&lang=pt", undefined, "lang"],
    ["/courses/:slug/cancel", { dryRun: true }, "dryRun"],
  ] as const) {
    const error = { code: "bad-request", message: expect.stringContaining(`"${name}"`) };
    expect(await call(path, body), path).toMatchObject({ http: 400, error });
  }
});

test("a script says which lesson is which, and a wrong answer says why", async ({ site }) => {
  const { call } = await prepare(site);
  const outline = (title: string) => `modules:\n  - title: Clay\n    lessons: [${title}]\n`;
  const files = Object.entries({ "curriculum.yaml": outline("Wedging"), "lessons/1.1.md": "Fold it.\n" });
  const course = await createCourse(site.db, "Ana", {
    name: "clay",
    folder: files.map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
  });
  const { curriculum } = await courseView(site.db, course);
  const opened = await documentView(site.db, course, curriculum.documentId);
  await saveText({ ...site.operator, course }, opened, outline("Kneading"));

  const keep = { choices: { drift: "keep" } };
  const asking = await call("/courses/clay/plan", keep);
  expect(asking).toMatchObject({ doubts: { questions: [{ key: "1.1", guess: { title: "Wedging" } }] } });
  expect(await call("/courses/clay/start", { ...keep, confirm: asking.confirm })).toHaveProperty("error");
  for (const [body, code] of [
    [{ same: ["9.9"] }, "unknown-lesson"],
    [{ retitled: ["1.1"] }, "bad-request"],
  ])
    expect(await call("/courses/clay/identify", body)).toMatchObject({ http: 400, error: { code } });

  expect(await call("/courses/clay/identify", { same: ["all"] })).toEqual({ http: 200, answered: true });
  const { confirm } = await call("/courses/clay/plan", keep);
  expect(await call("/courses/clay/start", { ...keep, confirm })).toMatchObject({ result: "started" });
  expect(await call("/courses/clay")).toMatchObject({ lessons: [{ title: "Kneading", done: true }] });
});

test("a script says which list is the outline", async ({ site }) => {
  const { call } = await prepare(site);
  const text = "modules:\n  - {title: Old, lessons: [Coils]}\nunits:\n  - {title: New, lessons: [Slabs]}\n";
  const folder = [{ path: "curriculum.yaml", bytes: Buffer.from(text) }];
  await createCourse(site.db, "Ana", { name: "clay", folder });
  expect(await call("/courses/clay/plan")).toMatchObject({ obstacle: { code: "ambiguous-outline" } });
  const choices = [{ name: "modules" }, { name: "units" }];
  expect(await call("/courses/clay")).toMatchObject({ curriculum: { choices } });
  const outline = (list: string) => call("/courses/clay/outline", { list });
  expect(await outline("unit")).toMatchObject({ http: 400, error: { code: "unknown-outline" } });
  expect(await outline("units")).toEqual({ http: 200, answered: true });
  expect(await call("/courses/clay")).toMatchObject({ lessons: [{ title: "Slabs" }] });
});

test("what does not exist is a 404 in the same shape", async ({ site }) => {
  const { call } = await prepare(site);
  for (const path of [
    "/courses/none",
    "/courses/%",
    "/courses/a%00b",
    "/courses/none/events",
    "/courses/:slug/pause",
    "/people",
  ])
    expect(await call(path), path).toMatchObject({ http: 404, error: { hint: expect.any(String) } });
});

test("a token is stored hashed, and does no more than its own role or its owner's present one", async ({
  site,
}) => {
  const { token, script, call } = await prepare(site);
  expect(JSON.stringify((await site.db.pool.query("SELECT t::text FROM api_token t")).rows)).not.toContain(
    token.slice(7),
  );
  expect((await script.call("me.createToken", { name: "another" })).status).toBe(401);
  await expect(createToken(site.operator, email, { name: "high", role: "admin" })).rejects.toThrow(
    "cannot do more",
  );

  const watcher = await createToken(site.operator, email, { name: "watcher", role: "viewer" });
  const watching = site.visitor({ authorization: `Bearer ${watcher.token}` });
  expect((await watching.fetch("/api/v1/courses/any/pause", {})).status).toBe(403);

  await changeRole(site.operator, email, "viewer");
  for (const act of ["start", "resume", "pause", "cancel"]) {
    const body = act === "start" || act === "resume" ? { confirm: "any" } : {};
    expect(await call(`/courses/:slug/${act}`, body), act).toMatchObject({ http: 403 });
  }
  expect(await call("/courses/:slug/plan")).toMatchObject({ http: 200 });
});

test("every route refuses a wrong token", async ({ site }) => {
  for (const [method, path] of [...ROUTES.keys()].map((route) => route.split(" "))) {
    const script = site.visitor({ authorization: "Bearer dogear_wrong" });
    expect((await script.fetch(`/api/v1${path}`, method === "POST" ? {} : undefined)).status, path).toBe(401);
  }
});
