import { expect } from "vitest";
import { issueResetLink } from "../src/team/issue-link.ts";
import { countTry, TRIES_FOR_AN_ADDRESS, TRIES_FROM_A_MACHINE } from "../src/team/password-tries.ts";
import { PASSWORD, secretOf, test, Visitor } from "./site.ts";

const email = "editor@example.org";

test("a session works on every dashboard that shares the database, until it signs out", async ({ site }) => {
  await site.add("editor");
  const here = await site.signIn(" Editor@Example.org ");
  const there = new Visitor(site.openDashboard(), here.headers);
  expect((await there.call("me.get")).data).toMatchObject({ email, role: "editor" });
  await here.call("signOut");
  expect((await there.call("me.get")).status).toBe(401);
});

test("an expired session is no session", async ({ site }) => {
  const editor = await site.join("editor");
  await site.db.prisma.session.updateMany({ data: { expiresAt: new Date(0) } });
  expect((await editor.call("me.get")).status).toBe(401);
});

test("a wrong password and an unknown address get the same answer", async ({ site }) => {
  await site.add("editor");
  const wrong = await site.visitor().call("signIn", { email, password: "not the password" });
  expect(wrong).toMatchObject({ status: 401, reason: "wrong-password" });
  expect(await site.visitor().call("signIn", { email: "nobody@example.org", password: PASSWORD })).toEqual(
    wrong,
  );
});

test("tries at one address are limited, whatever the headers and however many dashboards", async ({
  site,
}) => {
  await site.add("editor");
  const dashboards = [site.dashboard, site.openDashboard()];
  const answers = await Promise.all(
    Array.from({ length: TRIES_FOR_AN_ADDRESS.most + 4 }, (_, n) =>
      new Visitor(dashboards[n % 2] ?? site.dashboard, { "x-forwarded-for": `192.0.2.${n}` }).call("signIn", {
        email,
        password: `guess number ${n}`,
      }),
    ),
  );
  expect(answers.filter(({ status }) => status === 401)).toHaveLength(TRIES_FOR_AN_ADDRESS.most);
  expect((await site.visitor().call("signIn", { email, password: PASSWORD })).status).toBe(429);

  await site.db.prisma.passwordTries.updateMany({ data: { until: new Date(0) } });
  await site.signIn(email);
});

test("one machine cannot try address after address", async ({ site }) => {
  for (let n = 0; n < TRIES_FROM_A_MACHINE.most; n++)
    await countTry(site.db, `${n}@example.org`, "192.0.2.1");
  const from = (peer: string) =>
    site.visitor({ "x-dogear-peer": peer }).call("signIn", { email, password: PASSWORD });
  expect((await from("192.0.2.1")).status).toBe(429);
  expect((await from("192.0.2.2")).status).toBe(401);
});

test("a reset link lets a locked-out person in, and ends their other sessions", async ({ site }) => {
  const before = await site.join("editor");
  for (let n = 0; n < TRIES_FOR_AN_ADDRESS.most; n++) await countTry(site.db, email, "192.0.2.1");
  const after = site.visitor();
  const secret = secretOf(await issueResetLink(site.operator, email));
  await after.call("redeemLink", { secret, password: "a different password" });

  expect((await after.call("me.get")).status).toBe(200);
  expect((await before.call("me.get")).status).toBe(401);
  await expect(site.signIn(email)).rejects.toThrow("wrong-password");
});

test("changing a password takes the present one, and keeps only this session", async ({ site }) => {
  const [here, elsewhere] = [await site.join("editor"), await site.signIn(email)];
  const change = { current: PASSWORD, password: "a different password" };
  expect((await site.visitor().call("changePassword", change)).status).toBe(401);
  expect((await here.call("changePassword", { ...change, current: "wrong" })).reason).toBe("wrong-password");
  expect((await here.call("changePassword", { ...change, password: "short" })).reason).toBe("bad-password");
  expect((await here.call("changePassword", change)).status).toBe(200);
  expect([(await here.call("me.get")).status, (await elsewhere.call("me.get")).status]).toEqual([200, 401]);
});

test("writes from another site are refused, cookie or no cookie", async ({ site }) => {
  const { headers } = await site.join("editor");
  const elsewhere: Record<string, string>[] = [
    { origin: "https://other.example" },
    { origin: "http://127.0.0.1:4000" },
    { origin: "null" },
    { "sec-fetch-site": "same-site" },
    { host: "rebound.example" },
  ];
  for (const extra of elsewhere) {
    const page = site.visitor({ ...headers, ...extra });
    for (const path of ["trpc/course.createSample", "auth/signOut", "auth/signIn", "v1/courses/any/pause"])
      expect((await page.fetch(`/api/${path}`, {})).status, `${path} with ${JSON.stringify(extra)}`).toBe(
        403,
      );
  }
  expect(await site.db.prisma.workspace.count()).toBe(0);
});

test("the cookie is hidden from scripts, and is secure when DOGEAR_URL is https", async ({ site }) => {
  await site.add("editor");
  const cookieAt = async (visitor: Visitor) =>
    (await visitor.fetch("/api/auth/signIn", { email, password: PASSWORD })).headers.get("set-cookie");
  expect(await cookieAt(site.visitor())).toMatch(/^dogear-.*; HttpOnly; SameSite=Lax$/);

  const origin = "https://dogear.example.org";
  const proxied = new Visitor(site.openDashboard(origin), { origin });
  expect(await cookieAt(proxied)).toMatch(/^__Secure-.*; HttpOnly; Secure; SameSite=Lax$/);
  expect((await proxied.call("me.get")).status).toBe(200);
});
