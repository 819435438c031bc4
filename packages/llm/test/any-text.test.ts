import { deferred } from "@dogear/state";
import { type Rig, test } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { brokenAfter, PROTOCOLS, startCalls } from "./call-rig.ts";

const OPENING = "A lesson long enough to be worth continuing, that goes on for a while before its smile: ";
const [HIGH, LOW] = ["\ud83d", "\ude42"];

/** Every row of every table, with bytes as text. */
async function dump({ db }: Rig): Promise<string> {
  const { rows: tables } = await db.pool.query(`
    SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
    WHERE schemaname IN ('public', 'graphile_worker')`);
  const dumps = await Promise.all(tables.map(({ name }) => db.pool.query(`SELECT * FROM ${name}`)));
  const values = dumps.flatMap(({ rows }) => rows.flatMap((row) => Object.values(row)));
  return values
    .map((value) => (Buffer.isBuffer(value) ? value.toString() : JSON.stringify(value)))
    .join("\n");
}

describe.for(PROTOCOLS)("%s", (protocol) => {
  test("an emoji split between chunks and between two saves of the draft is whole after a crash", async ({
    rig,
  }) => {
    const answer = `${OPENING}🙂 and then some more, and the end.`;
    const { fake, write, inTurn, saved, expectWhole } = await startCalls(rig, protocol, {
      answer: () => answer,
    });
    const firstSaved = deferred();
    const hold = { after: OPENING.length + 1, until: firstSaved.promise };
    inTurn({ chunks: [OPENING + HIGH, `${LOW} and then`], hold, end: "no-stop" });
    rig.crashAt("attempt-end:after-commit");
    const run = await write();
    await saved(OPENING.length);
    firstSaved.resolve();
    await run.takeOver();

    await expectWhole(run);
    expect(fake.requests[1].draft).toBe(`${OPENING}🙂 and then`);
  });

  test("half an emoji at a break is written again", async ({ rig }) => {
    const answer = `${OPENING}🙂 The end.`;
    const { write, inTurn, expectWhole } = await startCalls(rig, protocol, { answer: () => answer });
    inTurn(brokenAfter(OPENING.length + 1));
    await expectWhole(await write());
  });

  test("NUL and lone surrogates become U+FFFD, and their draft passes its checksum", async ({ rig }) => {
    const answer = `${OPENING}a\0b${HIGH}c${LOW}d, and then some more, and the end.`;
    const stored = `${OPENING}a\ufffdb\ufffdc\ufffdd, and then some more, and the end.`;
    const prompt = { system: `Be\0 kind${HIGH}.` };
    const { fake, write, inTurn, results } = await startCalls(rig, protocol, {
      answer: () => answer,
      prompt,
    });
    inTurn(brokenAfter(OPENING.length + 12));
    rig.crashAt("attempt-end:after-commit");
    await (await write()).takeOver();

    expect(fake.requests[1]).toMatchObject({
      system: "Be\ufffd kind\ufffd.",
      draft: stored.slice(0, OPENING.length + 12),
    });
    expect(results.A).toBe(stored);
  });

  test("no key reaches the database, even when the provider echoes it", async ({ rig }) => {
    const keyName = `${protocol.toUpperCase()}_API_KEY`;
    const [key, wrongKey] = ["right-Zq81Lm4Tx9Bw27Ke", "wrong-Hs63Np5Vy0Cd48Rf"];
    const calls = await startCalls(rig, protocol, { key });
    const echo = { status: 500, message: `Trouble\0 with ${key} ${HIGH}` };
    calls.inTurn({ httpError: echo }, { after: 300, streamError: echo });
    await calls.expectWhole(await calls.write());
    const refused = await startCalls(rig, protocol, { key, env: { [keyName]: wrongKey } });
    expect((await (await refused.write()).ended()).reasonCode).toBe("bad-key");

    const everything = await dump(rig);
    expect(everything).toContain("Trouble with [hidden]");
    for (const secret of [key, wrongKey]) expect(everything).not.toContain(secret.slice(-8));
  });
});
