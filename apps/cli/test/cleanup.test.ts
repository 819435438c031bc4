import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { courseFiles, draftsSaved, holdAfter, json, LESSONS_ONLY, numberOf, test } from "./support.ts";

test("cleanup-states shows what a killed run left, deletes it only when told to, and the course goes on", {
  tags: ["long"],
}, async ({ dogear, provider, db }) => {
  const folder = await dogear.importFolder("bread", courseFiles([2]));
  const release = holdAfter(provider, 1);
  const killed = dogear.spawn("generate", "bread", ...LESSONS_ONLY, "--concurrency", "1");
  await provider.waitFor((request) => numberOf(request) === 2);
  await draftsSaved(db, expect, 1);
  await killed.kill();
  release();

  const unconfirmed = await json(dogear, "cleanup-states", "bread");
  expect(unconfirmed).toMatchObject({
    code: 5,
    value: { cleaned: false, courses: [{ slug: "bread", drafts: 1 }] },
  });
  const [dry, young, sweep] = await Promise.all([
    json(dogear, "cleanup-states", "--dry-run", "--yes", "--discard-unfinished"),
    json(dogear, "cleanup-states", "--older-than", "1", "--yes"),
    json(dogear, "cleanup-states", "--dry-run"),
  ]);
  expect(dry).toMatchObject({ code: 0, value: unconfirmed.value });
  expect(young).toMatchObject({ code: 0, value: { courses: [] } });
  expect(sweep.value.courses).toMatchObject([{ prompts: 2, drafts: 0, unfinishedUsd: 0 }]);
  expect(existsSync(join(folder, ".state"))).toBe(true);

  expect((await json(dogear, "cleanup-states", "bread", "--yes")).value).toEqual({
    ...unconfirmed.value,
    cleaned: true,
  });
  expect(existsSync(join(folder, ".state"))).toBe(false);

  await dogear.run("generate", "bread", "--resume", "--yes");
  expect(provider.requests.map(numberOf)).toEqual([1, 2, 2]);
  expect(await db.prisma.draftPiece.count()).toBe(0);
  expect(await db.prisma.attemptPrompt.count()).toBe(1);
});
