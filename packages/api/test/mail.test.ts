import type { Database } from "@dogear/db";
import { settleNotices } from "@dogear/state";
import { mailOutbox, mailSettings } from "@dogear/state/mail";
import { readTotals } from "@dogear/state/operations";
import { type Pace, startSender } from "@dogear/state/sender";
import { startMailServer } from "@dogear/testing/mail-server";
import { test } from "@dogear/testing/rig";
import { letterOfNotice } from "@dogear/workspaces";
import { expect, onTestFinished, vi } from "vitest";
import { openTeam } from "./inbox-team.ts";
import { PASSWORD, secretOf, test as siteTest } from "./site.ts";

const ORIGIN = "https://dogear.example.org";

async function turnMailOn(options?: Parameters<typeof startMailServer>[0]) {
  const server = await startMailServer(options);
  onTestFinished(server.close);
  vi.stubEnv("SMTP_URL", server.url);
  vi.stubEnv("DOGEAR_URL", ORIGIN);
  return server;
}

const owed = (db: Database) => db.prisma.mail.count({ where: { status: "pending" } });

/** Runs a worker's sender until `done` has resolved, by default until nothing is owed. */
async function send(
  db: Database,
  pace: Partial<Pace> = {},
  done = () => expect.poll(() => owed(db)).toBe(0),
) {
  const errors: unknown[] = [];
  const sender = await startSender({
    databaseUrl: db.url,
    outboxes: [mailOutbox(mailSettings() ?? expect.unreachable(), letterOfNotice)],
    pace: { backoffMs: [0, 0], keylessMs: 0, timeoutMs: 600_000, sweepMs: 600_000, ...pace },
    onError: (error) => errors.push(error),
  });
  await done();
  await sender.stop();
  expect(errors).toEqual([]);
}

/** All that a dump of the queue would hold. */
async function atRest({ pool }: Database): Promise<string> {
  const tables = ["mail", "access_link", "audit_entry", "graphile_worker._private_jobs"];
  return JSON.stringify(
    (await pool.query(tables.map((name) => `SELECT t::text FROM ${name} t`).join(" UNION ALL "))).rows,
  );
}

test("a notice is mailed as text, under one id through refusals and a stop, unless it is no longer wanted", async ({
  rig,
}) => {
  const server = await turnMailOn();
  const { admin, editor, viewer, tell, inLog, start, stop } = await openTeam(rig);
  const name = "=?utf-8?q?x?=\r\nBcc: thief@example.org\u202e";
  const text = "<b>Olá</b>\r\n.\r\nRCPT TO:<thief@example.org>\rReply: https://elsewhere.example";
  await tell({ kind: "guest-comment", from: { name }, text });
  await tell({ topic: "dealt-with" });
  await inLog((log) => settleNotices(log, "dealt-with"));
  await tell({ to: [admin.id] });
  await admin.api.inbox.chooseMail({ wanted: false });
  await tell({ to: [admin.id], topic: "later" });

  server.troubles.push(451, "hang");
  await send(rig.db, {}, () => expect.poll(() => server.tries).toHaveLength(2));
  await send(rig.db, { backoffMs: [] });
  expect(server.tries).toEqual(Array(3).fill(server.received[0]?.messageId));
  const subject = "Guest =?utf-8?q?x?= Bcc: thief@example.org commented on Lesson 1.1, in “Bread”";
  expect(server.received).toMatchObject([
    { recipients: [viewer.email], from: { address: "mailer@example.org" }, subject },
  ]);
  const [mail] = server.received;
  expect([mail.html, mail.bcc]).toEqual([undefined, undefined]);
  expect(mail.text).toContain(
    `> <b>Olá</b>\n> .\n> RCPT TO:<thief@example.org>\n> Reply: https://elsewhere.example\n\nReply: ${ORIGIN}/courses/p%C3%A3o/documents/1?thread=1\n`,
  );
  expect(await admin.kinds()).toHaveLength(2);
  expect(await rig.db.prisma.auditEntry.count({ where: { subject: admin.email } })).toBe(1);

  await start(editor.actor);
  await stop("completed");
  // What a killed worker leaves: a job that the queue keeps locked for hours.
  await rig.db.pool.query("UPDATE graphile_worker._private_jobs SET locked_at = now(), locked_by = 'dead'");
  await send(rig.db, { sweepMs: 50 });
  expect(server.received[1]).toMatchObject({ recipients: [editor.email], subject: "“Bread” is finished" });

  for (let more = 0; more < 22; more++) await tell({ kind: "guest-comment", topic: `flood/${more}` });
  expect(await owed(rig.db), "twenty in an hour, of which one has been sent").toBe(19);
});

siteTest("invitations and resets are mailed, and their secrets never rest in clear", async ({ site }) => {
  const { db } = site;
  const admin = await site.join("admin");
  const stranger = site.visitor({ host: "203.0.113.7", "x-forwarded-host": "elsewhere.example" });
  const ask = (email: string) => stranger.call("askForReset", { email });
  const invite = async (email: string) => (await admin.call("team.invite", { email, role: "editor" })).data;
  expect(await invite("early@example.org")).toMatchObject({ mailed: false });
  expect(await ask("admin@example.org")).toMatchObject({ reason: "no-mail" });

  const server = await turnMailOn();
  vi.stubEnv("DOGEAR_SECRET", "the secret of the dashboard's machine");
  await Promise.all(["new", "withdrawn", "expired", "gone"].map((name) => invite(`${name}@example.org`)));
  const invitation = await invite("new@example.org");
  await admin.call("team.withdraw", { email: "withdrawn@example.org" });
  await db.prisma.accessLink.updateMany({
    where: { email: "expired@example.org" },
    data: { expiresAt: new Date(0) },
  });
  expect(await atRest(db)).not.toContain(secretOf(invitation));

  vi.stubEnv("DOGEAR_SECRET", "");
  const keyless = { data: { failing: Array(2).fill({ error: expect.stringContaining("DOGEAR_SECRET") }) } };
  await send(db, { backoffMs: [] }, () => expect.poll(() => admin.call("team.mail")).toMatchObject(keyless));

  vi.stubEnv("DOGEAR_SECRET", "the secret of the dashboard's machine");
  server.troubles.push(451, "hang");
  await send(db, {}, () =>
    expect
      .poll(() => server.tries)
      .toHaveLength(2)
      .then(async () => expect(await atRest(db)).not.toContain(secretOf(invitation))),
  );
  await send(db);
  expect(server.received).toMatchObject([
    {
      recipients: ["new@example.org"],
      text: expect.stringContaining(`\n${ORIGIN}/invitation#${secretOf(invitation)}\n`),
    },
  ]);
  expect(await db.prisma.mail.findMany({ orderBy: { recipient: "asc" } })).toMatchObject([
    {
      recipient: "gone@example.org",
      status: "failed",
      error: expect.stringContaining("550"),
      sealedLetter: null,
    },
    { recipient: "new@example.org", status: "delivered", sealedLetter: null },
  ]);

  expect(await readTotals(db.prisma)).toMatchObject({ pendingMail: 0, failedMail: 1 });

  const given = (await admin.call("team.resetLink", { email: "admin@example.org" })).data;
  const outcomes = async (email: string) =>
    (await Promise.all([1, 2, 3, 4].map(() => ask(email)))).toSorted((a, b) => a.status - b.status);
  const [known, unknown] = await Promise.all([outcomes("admin@example.org"), outcomes("nobody@example.org")]);
  expect(known.map(({ status }) => status)).toEqual([200, 200, 200, 429]);
  expect(unknown).toEqual(known);
  await send(db);
  expect(server.received.slice(1)).toMatchObject(Array(4).fill({ recipients: ["admin@example.org"] }));

  // Asking for a link ends none of the others, and using one ends them all.
  const secrets = server.received
    .slice(1)
    .map(({ text }) => text?.split(`\n${ORIGIN}/reset#`)[1].split("\n")[0]);
  expect(secrets).toContain(secretOf(given));
  const statuses = () =>
    Promise.all(secrets.map(async (secret) => (await stranger.call("describeLink", { secret })).status));
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await stranger.call("redeemLink", { secret: secrets[0], password: `new ${PASSWORD}` });
  expect(await statuses()).toEqual([404, 404, 404, 404]);
});

test("a password crosses a network only under TLS that can be trusted", async ({ rig }) => {
  const { tell } = await openTeam(rig);
  for (const [options, error] of [
    [{ disabledCommands: ["STARTTLS"] }, /STARTTLS/],
    [{}, /certificate/],
  ] as const) {
    const server = await turnMailOn(options);
    vi.stubEnv("SMTP_URL", `${server.url}?tls=required`);
    await tell({ topic: server.url });
    await send(rig.db, { backoffMs: [] });
    expect((await rig.db.prisma.mail.findFirst({ orderBy: { triedAt: "desc" } }))?.error).toMatch(error);
    expect(server.logins).toEqual([]);
  }

  const read = (url: string) => vi.stubEnv("SMTP_URL", url) && mailSettings();
  expect(read("smtp://mail.example.org")).toMatchObject({
    server: { port: 587, tls: "required" },
    from: { address: "dogear@dogear.example.org" },
  });
  expect(read("smtps://mail.example.org?tls=off")?.server).toMatchObject({
    port: 465,
    tls: "from-the-start",
  });
  for (const bad of [
    "mail.example.org",
    "http://mail.example.org",
    "smtp://a:hunter#2@b",
    "smtp://a:1/2@b",
    "smtp://b?sendmail=true",
  ])
    expect(() => read(bad), bad).toThrow("SMTP_URL has a value that Dogear cannot use.");
  vi.stubEnv("DOGEAR_URL", "");
  expect(() => read("smtp://mail.example.org")).toThrow("without DOGEAR_URL");
});
