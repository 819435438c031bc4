import { createCourse, uploadInto } from "@dogear/course";
import { exportFile } from "@dogear/export";
import { illustratedCourse, png, SECRET } from "@dogear/testing/illustrated-course";
import { expect } from "vitest";
import { textsIn } from "../../course/test/support/exports.ts";
import { asUpload } from "../../course/test/support/files.ts";
import { guestRouter } from "../src/guests/guest-router.ts";
import { createToken, endAccess, issueResetLink } from "../src/team/index.ts";
import { GUEST_COMMENTS, GUEST_PAGES } from "../src/team/limits.ts";
import { secretOf, test } from "./site.ts";

const slug = `bread-${SECRET}`;

function importCourse(site, name: string, files) {
  return createCourse(site.db, "the operator", { name, folder: asUpload(files) });
}

/** The data of an answer that must succeed. */
async function ask(visitor, name: string, input = {}) {
  const { status, reason, data } = await visitor.call(name, { slug, ...input });
  expect({ name, status, reason }).toEqual({ name, status: 200, reason: undefined });
  return data;
}

/** Someone with a link and no account, who remembers every byte that they were sent. */
async function share(site, editor, facts = {}) {
  const link = await ask(editor, "share.create", { label: SECRET, allowsComments: true, ...facts });
  const [token, heard] = [secretOf(link), [] as string[]];
  async function call(name: string, input = {}) {
    const response = await site.visitor().fetch(`/api/shared/${name}`, { token, ...input });
    expect(response.headers.get("cache-control")).toBe("no-store");
    heard.push(await response.text());
    const { result, error } = JSON.parse(heard.at(-1) ?? "");
    return error ? { reason: error.data.reason, message: error.message } : result.data;
  }
  return { id: link.id, token, call, heard };
}

const withImagesDecoded = (text: string) =>
  text.replace(/data:[^,]+;base64,([\w+/=]+)/g, (_, data) => Buffer.from(data, "base64").toString());

async function rewrite(editor, documentId: string, text: string) {
  const { base } = await ask(editor, "document.get", { documentId });
  await ask(editor, "document.saveText", { documentId, base, text });
}

test("the preview is the SCORM player, with the lessons that are written, as they are today", async ({
  site,
}) => {
  const { "lessons/2.1-vapor.md": _, ...files } = illustratedCourse();
  const publishing = "author: The bakery\ncover: imagens/forma.svg\naccent: '#7a3b12'\nrights: CC BY 4.0\n";
  const course = await importCourse(site, slug, { ...files, "publishing.yaml": publishing });
  const [viewer, editor] = [await site.join("viewer"), await site.join("editor")];
  const view = await ask(viewer, "preview.open");
  expect(view.lessons).toEqual({ written: 2, planned: 3 });

  let filled = view.player;
  for (const { id } of view.pages.filter(({ kind }) => kind === "lesson")) {
    const end = filled.indexOf("\n</section>", filled.indexOf(`id="${id}"`));
    filled = filled.slice(0, end) + (await ask(viewer, "preview.lesson", { page: id })) + filled.slice(end);
  }
  const pieces: Uint8Array[] = [];
  for await (const piece of (await exportFile(site.db, course, { format: "scorm" })).content)
    pieces.push(piece);
  const scorm = await textsIn(Buffer.concat(pieces));
  const body = (page = "") =>
    page.slice(page.indexOf("<body"), page.indexOf("<script")).replace(/ src="[^"]+"/g, "");
  expect(body(filled)).toMatch(/The bakery.*Dobre a massa.*CC BY 4.0/s);
  expect(body(filled)).toBe(body(scorm["index.html"]));
  expect(view.player).toContain(scorm["style.css"]);
  expect(view.player.replaceAll("\\x3C", "<")).toContain(scorm["player.js"]);
  expect(view.player.match(/<\/?script/g)).toEqual(["<script", "</script"]);

  const [, { id: page, documentId }] = view.pages;
  await rewrite(editor, documentId, "# Dobras\n\nDobre seis vezes.\n");
  expect(await ask(viewer, "preview.lesson", { page })).toContain("Dobre seis vezes.");
  expect(await ask(viewer, "preview.edition")).not.toBe(view.edition);

  // A picture that is made private leaves at once, though no lesson has changed.
  const photo = png(480, 160).toString("base64");
  expect(await ask(viewer, "preview.lesson", { page: "lesson-1-1" })).toContain(photo);
  const folder = asUpload({ ...files, ".dogearignore": "imagens/miolo*\n" });
  const { warnings } = await uploadInto(site.db, course, "the operator", { folder });
  expect(warnings.join()).toMatch(/Stored earlier.*miolo/);
  expect(await ask(viewer, "preview.lesson", { page: "lesson-1-1" })).not.toContain(photo);

  await importCourse(site, "empty", { "curriculum.yaml": files["curriculum.yaml"] });
  expect(await ask(viewer, "preview.open", { slug: "empty" })).toMatchObject({ player: null, pages: [] });
});

test("a link's holder reaches the preview and their own threads, and nothing else", async ({ site }) => {
  const course = await importCourse(site, slug, illustratedCourse());
  await importCourse(site, "other", {
    ...illustratedCourse(),
    "lessons/1.2-dobras.md": `# Dobras\n\n${SECRET}`,
  });
  await site.add("editor", `${SECRET}@example.org`);
  await site.db.prisma.user.updateMany({ data: { name: "The editor" } });
  const editor = await site.signIn(`${SECRET}@example.org`);
  const [guest, stranger] = [await share(site, editor), await share(site, editor)];
  const { pages } = await guest.call("open", { slug: "other" });
  const [lesson, , quiz] = pages;

  // The images that the lessons show come inside them, and there is no way to ask for another.
  expect(Object.keys(guestRouter._def.procedures).sort().join()).toBe(
    "comment,edition,lesson,link,open,reply,threads",
  );
  for (const { id } of pages) await guest.call("lesson", { page: id, slug: "other" });
  expect(withImagesDecoded(guest.heard.join())).toContain(png(480, 160).toString());

  const words = { name: "<b>A guest</b>", text: "Why <i>first</i>?" };
  const passage = { kind: "passage", quote: "Pese tudo", prefix: "", suffix: " antes" };
  const comment = (by, { id, revision }, anchor) =>
    by.call("comment", { ...words, page: id, revision, anchor });
  const { threadId } = await comment(guest, lesson, passage);
  await comment(guest, quiz, { kind: "question", index: 1 });
  await ask(editor, "feedback.reply", { threadId, text: "So that nothing is forgotten." });
  await guest.call("reply", { ...words, threadId });
  const { documentId } = lesson;
  const teams = await ask(editor, "feedback.comment", { documentId, anchor: passage, text: SECRET });
  const strangers = await stranger.call("comment", {
    name: SECRET,
    text: SECRET,
    page: lesson.id,
    anchor: passage,
  });
  expect(await guest.call("threads")).toMatchObject([
    {
      quote: "Pese tudo",
      comments: [
        { author: words.name, text: words.text, isGuest: true },
        { author: "The editor" },
        { isGuest: true },
      ],
    },
    { quote: "Quantas dobras?" },
  ]);
  for (const other of [teams, strangers])
    expect(await guest.call("reply", { ...words, threadId: other.threadId })).toMatchObject({
      reason: "thread-not-found",
    });

  for (const { documentId, path } of await site.db.prisma.revision.findMany({
    where: { kind: { in: ["brief", "source"] } },
  }))
    for (const id of [documentId, path]) {
      expect(await guest.call("lesson", { page: id })).toMatchObject({ reason: "page-not-found" });
      expect(await comment(guest, { id, revision: undefined }, { kind: "whole" })).toMatchObject({
        reason: "page-not-found",
      });
    }
  // Nor does a thread quote what a lesson hides, or what a quiz once asked.
  await rewrite(
    editor,
    documentId,
    `---\na: ${SECRET}\n---\nPese <!-- ${SECRET} --> tudo %% ${SECRET} %% [antes](${SECRET}.md).\n`,
  );
  const asking = (question: string) =>
    `questions:\n  - question: ${question}\n    options: [{ text: A, correct: true }, { text: B }]\n`;
  await rewrite(editor, pages[4].documentId, asking(SECRET));
  const earlier = (await ask(editor, "preview.open")).pages[4];
  await rewrite(editor, earlier.documentId, asking(`Quanto vapor? %% ${SECRET} %%`));
  await comment(guest, earlier, { kind: "question", index: 0 });
  await rewrite(editor, earlier.documentId, asking(`"![](${SECRET}.png) <!-- ${SECRET} -->"`));
  await comment(guest, { ...earlier, revision: undefined }, { kind: "question", index: 0 });
  expect(await guest.call("threads")).toHaveLength(4);

  // The link's maker started no run, and is told all the same, always as of a guest: that mail has a limit.
  const { items } = await ask(editor, "inbox.list", { asks: true, limit: 50 });
  expect(items.map(({ kind }) => kind)).toEqual(Array(5).fill("guest-comment"));

  await site.db.prisma.workspace.update({ where: { id: course.id }, data: { archivedAt: new Date() } });
  expect(await guest.call("link")).toEqual({ allowsComments: false, expiresAt: expect.any(String) });
  expect(await comment(guest, lesson, passage)).toMatchObject({ reason: "comments-closed" });
  expect(await guest.call("threads")).toEqual([]);

  const heard = withImagesDecoded(guest.heard.join("\n"));
  expect(heard).not.toContain(SECRET);
  expect(heard).not.toContain(png(3, 3).toString());
  expect(heard).not.toMatch(/"\w*(?:cost|usd|micros|email)\w*":/i);

  const bearer = site.visitor({ authorization: `Bearer ${guest.token}` });
  for (const path of ["", "/export?format=zip", "/image?from=a&link=imagens/forma.svg"])
    expect((await bearer.fetch(`/api/v1/courses/${slug}${path}`)).status).toBe(401);
  expect((await bearer.call("preview.open", { slug, token: guest.token })).status).toBe(401);
  expect((await bearer.call("describeLink", { secret: guest.token })).reason).toBe("dead-link");

  // An error that is meant for the team names their files and their database.
  await site.db.pool.query(`
    CREATE FUNCTION no_room() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
    ALTER TABLE share_link RENAME TO real_link;
    CREATE VIEW share_link AS SELECT * FROM real_link WHERE no_room()`);
  expect(await guest.call("open")).toEqual({
    reason: "unavailable",
    message: "The course is not available just now.",
  });
});

test("a link takes only so many comments and pages, and ends when it is revoked, expires or loses its maker", async ({
  site,
}) => {
  const course = await importCourse(site, slug, illustratedCourse());
  const [editor, admin] = [await site.join("editor"), await site.join("admin")];
  const guest = await share(site, editor, { label: "Readers" });
  const remark = {
    name: "A guest",
    text: "Good.",
    page: "lesson-1-1",
    anchor: { kind: "whole" },
  };
  const change = ({ id }, data) => site.db.prisma.shareLink.update({ where: { id }, data });

  for (const bad of [{ name: " " }, { name: "a".repeat(81) }, { text: "" }, { text: "a".repeat(5001) }])
    expect(await guest.call("comment", { ...remark, ...bad })).toMatchObject({ reason: "bad-request" });
  await change(guest, { recentComments: GUEST_COMMENTS.most - 1 });
  const atOnce = await Promise.all([1, 2, 3].map(() => guest.call("comment", remark)));
  expect(atOnce.map(({ reason }) => reason).sort()).toEqual([
    "too-many-comments",
    "too-many-comments",
    undefined,
  ]);
  await change(guest, { countedSince: new Date(Date.now() - (GUEST_COMMENTS.minutes + 1) * 60_000) });
  const { threadId } = await guest.call("comment", remark);

  const reader = await share(site, admin, { allowsComments: undefined, days: 1 });
  await guest.call("open");
  const until = new Date(Date.now() + 3_600_000);
  await site.db.prisma.passwordTries.updateMany({ data: { count: GUEST_PAGES.most, until } });
  for (const name of ["open", "lesson"])
    expect(await guest.call(name, remark)).toMatchObject({ reason: "too-many-pages" });
  expect(await reader.call("lesson", remark), "another link's are counted apart").toContain("Pese tudo");
  await site.db.prisma.passwordTries.updateMany({ data: { until: new Date(0) } });
  expect(await guest.call("lesson", remark)).toContain("Pese tudo");

  expect(await reader.call("comment", remark)).toMatchObject({ reason: "comments-closed" });
  expect(await reader.call("reply", { ...remark, threadId })).toMatchObject({ reason: "comments-closed" });
  expect((await admin.call("share.create", { slug, label: "For ever", days: 366 })).status).toBe(400);

  async function expectDead(holder, message: string) {
    for (const name of Object.keys(guestRouter._def.procedures))
      expect(await holder.call(name, { ...remark, threadId }), name).toEqual({
        reason: "dead-link",
        message,
      });
  }
  await expectDead(
    { call: (name) => guest.call(name, { token: guest.token.slice(1) }) },
    "This link does not work.",
  );
  await importCourse(site, "other", { "COURSE-BRIEF.md": "# Other" });
  expect((await admin.call("share.revoke", { slug: "other", id: guest.id })).status).toBe(404);
  await guest.call("open");
  for (const by of [admin, editor]) await ask(by, "share.revoke", { id: guest.id });
  await expectDead(guest, "This link has been withdrawn.");
  await change(reader, { expiresAt: new Date() });
  await expectDead(reader, "This link has expired.");
  expect(await ask(editor, "share.list")).toMatchObject([
    { state: "expired", maker: "admin", lastOpenedAt: null },
    { state: "revoked", label: "Readers", lastOpenedAt: expect.any(String) },
  ]);
  expect((await site.audit()).filter((entry) => /: (shared|revoked-link) /.test(entry))).toEqual([
    `editor@example.org in the dashboard: shared ${slug}`,
    `admin@example.org in the dashboard: shared ${slug}`,
    `admin@example.org in the dashboard: revoked-link ${slug}`,
  ]);
  const { rows } = await site.db.pool.query(
    "SELECT l::text FROM share_link l UNION ALL SELECT a::text FROM audit_entry a",
  );
  expect(JSON.stringify(rows)).not.toContain(guest.token);

  const email = "editor@example.org";
  for (const [how, input] of [
    ["team.changeRole", { role: "viewer" }],
    ["team.remove", {}],
  ] as const) {
    await ask(admin, "team.changeRole", { email, role: "admin" });
    const theirs = await share(site, editor);
    await ask(admin, "team.changeRole", { email, role: "editor" });
    expect(await theirs.call("link")).toMatchObject({ allowsComments: true });
    await ask(admin, how, { email, ...input });
    expect(await theirs.call("link"), how).toMatchObject({ reason: "dead-link" });
  }
  const last = await share(site, admin);
  await ask(admin, "cleanup.delete", { slug: course.slug, typedSlug: course.slug });
  await expectDead(last, "This link does not work.");
});

test("once a backup is restored, nothing that it held gives access but a password", async ({ site }) => {
  await importCourse(site, slug, { "COURSE-BRIEF.md": "# Bread" });
  const [editor, email] = [await site.join("editor"), "editor@example.org"];
  const guest = await share(site, editor);
  const { token } = await createToken(site.operator, email, { name: "A script" });
  await issueResetLink(site.operator, email);
  const { webhookEndpoint, accessLink } = site.db.prisma;
  await webhookEndpoint.create({
    data: { url: "https://example.org/", secret: "", events: ["run.completed"] },
  });

  const ended = await endAccess(site.operator);
  expect(ended).toEqual({ sessions: 1, tokens: 1, accessLinks: 1, shareLinks: 1, webhooks: 1 });
  expect((await editor.call("preview.open", { slug })).status).toBe(401);
  expect((await site.visitor({ authorization: `Bearer ${token}` }).fetch("/api/v1/courses")).status).toBe(
    401,
  );
  expect(await guest.call("open")).toMatchObject({ reason: "dead-link" });
  expect([await accessLink.count(), await webhookEndpoint.count({ where: { enabled: true } })]).toEqual([
    0, 0,
  ]);
  expect(await site.audit()).toEqual(
    expect.arrayContaining([`the operator: revoked-token ${email}`, `the operator: revoked-link ${slug}`]),
  );
  await site.signIn(email);
});
