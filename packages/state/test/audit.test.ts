import { PERSON, test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { type AuditFilter, addAuditEntry, changeTeamSettings, exportAudit, readAudit } from "../src/index.ts";

test("the audit log is filtered by who, action, subject and dates, and paged without a gap", async ({
  rig,
}) => {
  const { prisma } = rig.db;
  await prisma.auditEntry.createMany({
    data: ["bread", "clay", "100%", "bread"].map((subject, index) => ({
      ...{ subject, detail: String(index), createdAt: `2026-03-0${index + 1}T00:00:00Z` },
      actor: index < 2 ? "the cleanup schedule" : "editor@example.org in the dashboard",
      action: index === 3 ? "resumed" : "cleaned",
    })),
  });
  const found = async (filter: AuditFilter, before?: number) => {
    const { entries, next } = await readAudit(prisma, filter, { before, limit: 3 });
    return { shown: entries.map(({ detail }) => detail).join(""), next };
  };

  expect((await found({ actor: "EDITOR@" })).shown).toBe("32");
  expect((await found({ action: "cleaned", subject: "bread" })).shown).toBe("0");
  expect((await found({ subject: "%" })).shown).toBe("2");
  expect((await found({ since: "2026-03-02T00:00:00Z", until: "2026-03-04T00:00:00Z" })).shown).toBe("21");
  const first = await found({});
  await addAuditEntry(prisma, { actor: PERSON, action: "paused", subject: "clay" });
  expect([first.shown, await found({}, first.next)]).toEqual(["321", { shown: "0", next: undefined }]);
});

test("no cell of the CSV can become a formula, or break out of its row", async ({ rig }) => {
  const cells = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", 'a",=1\n=2'];
  for (const detail of cells)
    await addAuditEntry(rig.db.prisma, { actor: "=x", action: "kept", subject: "s", detail });

  const rows = (await exportAudit(rig.db.prisma, {})).split("\r\n").slice(1, -1).reverse();
  expect(rows.map((row) => row.replace(/^"[^"]+","'=x","kept","s",/, ""))).toEqual([
    ...["=1+1", "+1", "-1", "@SUM(A1)", "=1", "=1"].map((cell) => `"'${cell}"`),
    '"a"",=1\n=2"',
  ]);
});

test("each setting that really changes is recorded, with its old and new value", async ({ rig }) => {
  await changeTeamSettings(rig.db, PERSON, { graceHours: 0, monthlyCeilingMicros: 5_000_000 });
  expect((await readAudit(rig.db.prisma, {}, { limit: 9 })).entries).toMatchObject([
    { action: "changed-setting", subject: "monthly ceiling", detail: "Was not set, now $5.00." },
  ]);
});
