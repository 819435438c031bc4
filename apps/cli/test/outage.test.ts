import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "@dogear/db";
import { chooseModel, readModelSettings } from "@dogear/llm";
import { exhaustLog, fillDisk, mountSmallDisk } from "@dogear/testing/small-disk";
import { expect, onTestFinished } from "vitest";
import { courseFiles, draftsSaved, holdAfter, json, LESSONS_ONLY, lessonFiles, test } from "./support.ts";

test("the private Postgres is killed, fills its disk and panics, and the command is stopped: nothing is bought twice", async ({
  install,
  provider,
  skip,
}) => {
  const disk = await mountSmallDisk(128);
  if (!disk) return skip("This system gives an ordinary user no way to mount a small disk.");
  onTestFinished(disk.remove);
  const dogear = install({ DATABASE_URL: "", DOGEAR_HOME: join(disk.folder, "home") }, disk.launcher);
  const read = (path) => readFileSync(join(disk.fromOutside, "home", path), "utf8").trim();
  const folder = await dogear.writeFolder("bread", courseFiles([5, 5]));

  const finishCalls = holdAfter(provider, 0);
  const first = dogear.spawn("generate", "bread", ...LESSONS_ONLY);
  await provider.waitFor(() => provider.requests.length === 8);
  const db = connect(
    `postgresql://dogear:${read("postgres/password")}@127.0.0.1:${read("postgres.port")}/dogear`,
  );
  onTestFinished(db.close);
  process.kill(Number.parseInt(read("postgres/data/postmaster.pid"), 10), "SIGKILL");
  await first.prints(/stopped unexpectedly, and has been started again/);
  await draftsSaved(db, expect, 8);

  const makeRoom = await fillDisk(disk.fromOutside);
  await exhaustLog(db);
  finishCalls();
  await first.prints(/disk is full.* Finished work is kept in/);
  const kept = () =>
    readdirSync(join(disk.fromOutside, "home/kept")).filter((name) => !name.endsWith(".room"));
  await expect.poll(() => read(`kept/${kept()[0]}`).match(/"kind":"step"/g)).toHaveLength(8);
  await first.kill("SIGKILL");
  expect(first.output).not.toMatch(/^\s+at /m);
  expect(provider.requests).toHaveLength(8);

  await makeRoom();
  provider.script();
  const { code, value } = await json(dogear, "generate", "bread", "--resume", "--yes");
  expect(code).toBe(0);
  expect(provider.requests).toHaveLength(10);
  expect(Object.values(await lessonFiles(folder)).sort()).toEqual(
    provider.requests.map(({ subject }) => provider.answerFor(subject)).sort(),
  );
  const { rates } = await chooseModel(readModelSettings(provider.env("anthropic")));
  const billed = provider.requests.flatMap(({ billed }) => Object.entries(billed));
  const billMicros = billed.reduce((sum, [kind, tokens]) => sum + tokens * rates[kind], 0);
  expect(value.cost.spentUsd).toBeCloseTo(billMicros / 1e6, 4);
  expect(value.cost.wastedUsd).toBe(0);
});
