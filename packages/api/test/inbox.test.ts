import {
  deleteWorkspace,
  notify,
  pruneNotices,
  setArchived,
  settleNotices,
  withdrawNotices,
} from "@dogear/state";
import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { openTeam } from "./inbox-team.ts";

test("a run tells its own people each time that it needs them, and stops asking once anybody acts", async ({
  rig,
}) => {
  const { admin, editor, viewer, start, stop, wake } = await openTeam(rig);
  const kinds = async () => [await editor.kinds(), await admin.kinds()];
  await start("editor@example.org with the token nightly");
  await stop("failed", "refused");
  expect(await editor.items()).toMatchObject([
    { headline: "“Bread” has failed", text: "Because of refused.", href: "/courses/p%C3%A3o" },
  ]);
  expect(await admin.items()).toEqual([]);

  const waits = {
    "past-price": [["run-needs-money"], []],
    budget: [["run-needs-money"], []],
    "monthly-ceiling": [["run-needs-money"], ["run-needs-money"]],
    "bad-key": [["run-needs-model"], ["run-needs-model"]],
    answer: [["run-needs-answer"], []],
    sleeping: [[], []],
    event: [[], []],
  };
  for (const [code, told] of Object.entries(waits)) {
    await start(editor.actor);
    expect(await kinds()).toEqual([[], []]);
    await stop("waiting", code);
    expect(await kinds(), code).toEqual(told);
  }

  await start(editor.actor);
  await stop("waiting", "budget", { wakeInMs: 60_000 });
  expect(await kinds(), "money that other calls hold comes free by itself").toEqual([[], []]);

  await wake();
  await stop("waiting", "answer", { wakeInMs: 60_000 });
  const asked = await editor.items();
  await wake();
  await stop("waiting", "answer");
  expect(await editor.items(), "a timer does not ask the same question anew").toEqual(asked);
  expect(asked).toHaveLength(1);
  await wake();
  await stop("waiting", "answer", { wakeInMs: 0 });
  await wake();
  await stop("waiting", "answer");
  expect(await editor.items(), "nor does an event that comes as the run stops").toEqual(asked);

  await start(admin.actor);
  await rig.db.prisma.run.updateMany({ data: { phase: "curriculum" } });
  await stop("waiting", "answer");
  expect(await admin.items()).toMatchObject([{ kind: "curriculum", href: "/courses/p%C3%A3o#approval" }]);
  await start(admin.actor);
  await stop("completed");
  expect(await kinds()).toEqual([["run-finished"], ["run-finished"]]);
  expect((await editor.items(false))[0]).toMatchObject({ kind: "curriculum", settled: true });

  await start("a terminal");
  await stop("failed", "refused");
  expect(await kinds(), "the admins answer for a run that is nobody's").toEqual([[], ["run-failed"]]);
  await start("a terminal");
  await stop("completed");
  expect(await kinds()).toEqual([[], []]);
  await start(viewer.actor);
  await stop("failed", "refused");
  expect(await kinds(), "or whose owner has been made a viewer").toEqual([[], ["run-failed"]]);
  expect(await viewer.items(false)).toEqual([]);
  await start(editor.actor);
  await stop("waiting", "answer");
  expect(await admin.items()).toEqual([]);
  await admin.api.team.remove({ email: editor.email });
  expect(await admin.items(), "and take over from one who leaves").toMatchObject([
    { text: "Because of answer." },
  ]);
  expect(await rig.db.prisma.mail.count(), "without SMTP_URL").toBe(0);
});

test("what people tell each other is told once, to them alone, and goes when its cause does", async ({
  rig,
}) => {
  const { admin, editor, viewer, tell, inLog } = await openTeam(rig);
  await tell({ to: [viewer.id, viewer.id, editor.id, "nobody"] });
  await tell({ kind: "reply", to: [viewer.id, admin.id] });
  expect(await viewer.items()).toMatchObject([
    {
      headline: "editor mentioned you in Lesson 1.1",
      where: "Bread",
      href: "/courses/p%C3%A3o/documents/1?thread=1",
    },
  ]);
  expect([await editor.kinds(), await admin.kinds()]).toEqual([[], ["reply"]]);

  const undone = inLog(async (log) => {
    await notify(log, { kind: "reply", to: [editor.id], from: admin, topic: "t", about: "", path: "" });
    throw new Error("Rolled back.");
  });
  await expect(undone).rejects.toThrow("Rolled back.");
  expect(await editor.items()).toEqual([]);

  const [mention] = await viewer.items();
  await editor.api.inbox.dismiss({ ids: [mention.id] });
  await tell({ topic: "thread/10/1", text: "\0😀".repeat(400) });
  await inLog((log) => settleNotices(log, "thread/1", { personId: admin.id }));
  expect([await viewer.kinds(), await admin.kinds()]).toEqual([["mention", "mention"], []]);
  await inLog((log) => settleNotices(log, "thread/1"));
  expect(await viewer.items()).toMatchObject([{ text: `${"\uFFFD😀".repeat(249)}\uFFFD…` }]);
  await inLog((log) => withdrawNotices(log, "thread/1/1"));
  expect(await viewer.items(false)).toEqual([]);

  const [seen] = await viewer.items();
  await tell({ kind: "sign-off-asked", topic: "review/1" });
  expect(await viewer.api.inbox.list({ asks: true, limit: 1 })).toMatchObject({
    count: 2,
    items: { length: 1 },
  });
  await viewer.api.inbox.dismissAll({ until: seen.createdAt.toISOString() });
  expect(await viewer.kinds()).toEqual(["sign-off-asked"]);

  await rig.db.prisma.notice.update({ where: { id: seen.id }, data: { dismissedAt: new Date(0) } });
  await rig.db.prisma.notice.updateMany({ data: { createdAt: new Date(0) } });
  await pruneNotices(rig.db.prisma);
  expect(await rig.db.prisma.notice.count()).toBe(1);

  await inLog((log) => setArchived(log, true));
  expect(await viewer.items()).toEqual([]);
  await inLog((log) => setArchived(log, false));
  await tell({ kind: "guest-comment", to: "owners", from: { name: "admin" } });
  expect(await admin.items()).toMatchObject([{ headline: "Guest admin commented on Lesson 1.1" }]);
  await admin.api.team.remove({ email: viewer.email });
  await inLog(deleteWorkspace);
  expect(await rig.db.prisma.notice.count()).toBe(0);
});
