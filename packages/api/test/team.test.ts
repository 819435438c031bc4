import { expect } from "vitest";
import { invite, issueSetupLink } from "../src/team/issue-link.ts";
import { changeRole, listTeam, removePerson } from "../src/team/people.ts";
import { PASSWORD, secretOf, test } from "./site.ts";

const password = PASSWORD;

test("set-up links make one admin, even when two are used at once", async ({ site }) => {
  const links = [await issueSetupLink(site.db), await issueSetupLink(site.db)];
  expect((await site.visitor().call("needsSetup")).data).toBe(true);
  const answers = await Promise.all(
    links.map((link, n) =>
      site.visitor().call("redeemLink", { secret: secretOf(link), email: `${n}@example.org`, password }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(await site.db.prisma.user.findMany()).toMatchObject([{ role: "admin" }]);
  expect(await issueSetupLink(site.db)).toBeUndefined();
});

test("an invitation is stored hashed, and works once, for its own address and role", async ({ site }) => {
  const admin = await site.join("admin");
  const secret = secretOf(
    (await admin.call("team.invite", { email: "viewer@example.org", role: "viewer" })).data,
  );
  expect(JSON.stringify((await site.db.pool.query("SELECT l::text FROM access_link l")).rows)).not.toContain(
    secret,
  );

  const viewer = site.visitor();
  expect((await viewer.call("redeemLink", { secret, password: "short" })).reason).toBe("bad-password");
  expect((await viewer.call("redeemLink", { secret, password, role: "admin" })).reason).toBe("bad-request");
  await viewer.call("redeemLink", { secret, password, email: "other@example.org" });
  expect((await viewer.call("me.get")).data).toMatchObject({ email: "viewer@example.org", role: "viewer" });
  expect((await site.visitor().call("redeemLink", { secret, password })).reason).toBe("dead-link");
  expect((await admin.call("team.invite", { email: "viewer@example.org", role: "admin" })).reason).toBe(
    "already-on-team",
  );
});

test("a link dies when it expires, is replaced or is withdrawn", async ({ site }) => {
  const admin = await site.join("admin");
  const newcomer = { email: "editor@example.org", role: "editor" } as const;
  const endings = [
    () => site.db.prisma.accessLink.updateMany({ data: { expiresAt: new Date(0) } }),
    () => invite(site.operator, newcomer),
    () => admin.call("team.withdraw", { email: newcomer.email }),
  ];
  for (const end of endings) {
    const link = { secret: secretOf(await invite(site.operator, newcomer)), password };
    expect((await site.visitor().call("describeLink", { secret: link.secret })).status).toBe(200);
    await end();
    expect((await site.visitor().call("redeemLink", link)).reason).toBe("dead-link");
  }
});

test.for(["remove", "changeRole"])("an admin's links do not outlive team.%s", async (act, { site }) => {
  const [stays, goes] = [await site.join("admin"), await site.join("admin", "second@example.org")];
  const links = [
    await goes.call("team.invite", { email: "spare@example.org", role: "admin" }),
    await goes.call("team.resetLink", { email: "admin@example.org" }),
  ];
  expect((await listTeam(site.db)).people[1]?.links).toEqual([
    { kind: "reset", email: "admin@example.org" },
    { kind: "invitation", email: "spare@example.org" },
  ]);
  await stays.call(`team.${act}`, {
    email: "second@example.org",
    ...(act === "changeRole" && { role: "editor" }),
  });
  expect((await listTeam(site.db)).invitations).toMatchObject([
    { email: "spare@example.org", expired: true },
  ]);
  const entry = await site.db.prisma.auditEntry.findFirst({ orderBy: { id: "desc" } });
  expect(entry?.detail).toContain("stopped working: admin@example.org, spare@example.org.");
  for (const { data } of links)
    expect((await site.visitor().call("redeemLink", { secret: secretOf(data), password })).reason).toBe(
      "dead-link",
    );
});

test("the last admin cannot be removed or demoted, even by two admins at once", async ({ site }) => {
  const emails = ["first@example.org", "second@example.org"] as const;
  for (let round = 0; round < 6; round++) {
    await site.db.prisma.user.deleteMany();
    for (const email of emails) await site.add("admin", email);
    const outcomes = await Promise.allSettled([
      removePerson(site.operator, emails[0]),
      round % 2 ? removePerson(site.operator, emails[1]) : changeRole(site.operator, emails[1], "viewer"),
    ]);
    expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
      { reason: { code: "last-admin" } },
    ]);
    expect(await site.db.prisma.user.count({ where: { role: "admin" } })).toBe(1);
  }
});

test("an admin who was demoted after their request arrived changes nothing", async ({ site }) => {
  await site.add("admin");
  await site.add("admin", "second@example.org");
  const person = await site.db.prisma.user.findUniqueOrThrow({ where: { email: "second@example.org" } });
  await changeRole(site.operator, person.email, "viewer");
  await expect(changeRole({ ...site.operator, person }, person.email, "admin")).rejects.toMatchObject({
    code: "forbidden",
  });
});

test("every change to the team is in the audit log, and none is made without its entry", async ({ site }) => {
  const admin = await site.join("admin");
  const email = "editor@example.org";
  const editor = site.visitor();
  const { data: link } = await admin.call("team.invite", { email, role: "editor" });
  await editor.call("redeemLink", { secret: secretOf(link), password });
  await editor.call("me.createToken", { name: "nightly" });
  await admin.call("team.revokeToken", { email, name: "nightly" });
  await admin.call("team.resetLink", { email });
  await admin.call("team.changeRole", { email, role: "viewer" });

  await site.db.pool.query("ALTER TABLE audit_entry ADD CONSTRAINT is_full CHECK (false) NOT VALID");
  await expect(removePerson(site.operator, email)).rejects.toThrow();
  expect((await editor.call("me.get")).data).toMatchObject({ role: "viewer" });
  await site.db.pool.query("ALTER TABLE audit_entry DROP CONSTRAINT is_full");
  await admin.call("team.remove", { email });

  const [byAdmin, byEditor] = ["admin@example.org in the dashboard", `${email} in the dashboard`];
  expect(await site.audit()).toEqual([
    "the operator: joined admin@example.org",
    `${byAdmin}: invited ${email}`,
    `${byEditor}: joined ${email}`,
    `${byEditor}: created-token ${email}`,
    `${byAdmin}: revoked-token ${email}`,
    `${byAdmin}: reset-password ${email}`,
    `${byAdmin}: changed-role ${email}`,
    `${byAdmin}: removed ${email}`,
  ]);
});
