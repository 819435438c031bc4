import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createSampleCourse } from "@dogear/course";
import { PERSON } from "@dogear/testing/rig";
import type { AnyTRPCProcedure } from "@trpc/server";
import { expect, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { thisDashboard } from "../src/access/dashboard.ts";
import { entranceRouter } from "../src/access/entrance-router.ts";
import { mayActAs, ROLES } from "../src/roles.ts";
import { appRouter } from "../src/routers/app-router.ts";
import { test, type Visitor } from "./site.ts";

const ruleSchema = z.object({ role: z.enum(ROLES) });

// tRPC keeps its procedures flat, under their dotted paths, whatever their type says.
const procedures = Object.entries(
  z.record(z.string(), z.custom<AnyTRPCProcedure>()).parse(appRouter._def.procedures),
).map(([path, { _def }]) => ({ path, type: _def.type, role: ruleSchema.safeParse(_def.meta).data?.role }));

async function refusalAt(visitor: Visitor, { path, type }: (typeof procedures)[number]) {
  if (type !== "subscription") return (await visitor.call(path)).reason;
  return /"reason":"([\w-]+)"/.exec(await (await visitor.fetch(`/api/trpc/${path}`)).text())?.[1];
}

test("every procedure and subscription names the role that it needs", () => {
  expect(new Set(procedures.map(({ type }) => type))).toEqual(new Set(["query", "mutation", "subscription"]));
  expect(procedures.filter(({ role }) => !role)).toEqual([]);
});

test("a viewer can change nothing but their own tokens, inbox and feedback", () => {
  const open = procedures.filter(({ type, role }) => type === "mutation" && role === "viewer");
  expect(open.map(({ path }) => path)).toEqual([
    "me.createToken",
    "me.revokeToken",
    "inbox.dismiss",
    "inbox.dismissAll",
    "inbox.chooseMail",
    ...["comment", "reply", "editComment", "deleteComment", "resolve"].map((name) => `feedback.${name}`),
    ...["signOff", "withdrawSignOff", "withdrawRequest"].map((name) => `feedback.${name}`),
  ]);
});

test("each of them refuses nobody, and every role that is too low", async ({ site }) => {
  for (const procedure of procedures)
    expect(await refusalAt(site.visitor(), procedure), procedure.path).toBe("signed-out");
  for (const role of ["viewer", "editor"] as const) {
    const visitor = await site.join(role);
    for (const procedure of procedures.filter((each) => !mayActAs(role, each.role ?? "admin")))
      expect(await refusalAt(visitor, procedure), `${procedure.path} as ${role}`).toBe("forbidden");
  }
});

test("a quote and a start refuse a misspelt option by name", async ({ site }) => {
  const admin = await site.join("admin");
  const { slug } = await createSampleCourse(site.db, PERSON);
  const request = { options: { onlyLesons: true } };
  for (const path of ["run.quote", "run.start"]) {
    const refusal = await admin.fetch(`/api/trpc/${path}`, { slug, request, token: "any" });
    expect(await refusal.text(), path).toContain("request.options.onlyLesons");
  }
});

test("the entrance offers no way to sign up", async ({ site }) => {
  expect(Object.keys(entranceRouter._def.procedures).sort()).toEqual([
    "askForReset",
    "changePassword",
    "describeLink",
    "needsSetup",
    "redeemLink",
    "sendsMail",
    "signIn",
    "signOut",
  ]);
  const account = { email: "editor@example.org", name: "Editor", password: "flour water salt time" };
  expect((await site.visitor().call("sign-up/email", account)).status).toBe(404);
  expect((await site.visitor().call("redeemLink", { ...account, secret: "" })).reason).toBe("dead-link");
  expect(await site.db.prisma.user.count()).toBe(0);
});

const APP = fileURLToPath(new URL("../../../apps/web/src/app/", import.meta.url));
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const PUBLIC = ["api/auth/[procedure]", "api/health", "api/shared/[procedure]"];

test("every other route of the dashboard answers nobody with 401", async ({ site }) => {
  vi.stubEnv("DATABASE_URL", site.db.url);
  onTestFinished(() => void vi.unstubAllEnvs());
  site.dashboards.push(thisDashboard());

  const files = readdirSync(APP, { recursive: true, encoding: "utf8" }).filter((file) =>
    /(^|\/)route\.\w+$/.test(file),
  );
  expect(files).toContain("api/trpc/[trpc]/route.ts");
  for (const file of files) {
    const folder = file.replace(/\/?route\.\w+$/, "");
    if (PUBLIC.includes(folder)) continue;
    const handlers: Record<string, (request: Request, extra: unknown) => Promise<Response>> = await import(
      APP + file
    );
    const url = `http://localhost/${folder.replace(/\[+[^\]]+\]+/g, "me.get")}`;
    for (const method of METHODS.filter((name) => name in handlers)) {
      const request = new Request(url, {
        method,
        headers: { host: "localhost", "content-type": "application/json" },
      });
      const response = await handlers[method]?.(request, { params: Promise.resolve({}) });
      expect(response?.status, `${method} ${folder}`).toBe(401);
    }
  }
});

test("an outage that is met while looking up a session is named, and not taken for a fault", async ({
  site,
}) => {
  const viewer = await site.join("viewer");
  expect(await viewer.call("worker.hasRoom")).toMatchObject({ data: true });
  await site.db.pool.query(`
    CREATE FUNCTION no_room() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    ALTER TABLE session RENAME TO real_session;
    CREATE VIEW session AS SELECT * FROM real_session WHERE no_room()`);
  expect(await viewer.call("worker.hasRoom")).toMatchObject({ reason: "database-disk-full" });
});
