import { test } from "@dogear/testing/rig";
import { expect } from "vitest";
import { addApproval, addEvent, readTimeline } from "../src/index.ts";
import { asPerson, everyCommit, stepKeysOf, workflow } from "./support.ts";

const range = (length: number) => Array.from({ length }, (_, index) => index + 1);

test("with many writers at once, a reader only ever sees positions 1 to n, with no gap", async ({ rig }) => {
  const run = await rig.start(
    workflow((ctx) => Promise.all(range(30).map((key) => ctx.step(`${key}`, null, () => key)))),
  );
  const positions = async () => {
    const { rows } = await rig.db.pool.query(`
      SELECT position FROM run UNION ALL SELECT position FROM step UNION ALL SELECT position FROM event ORDER BY 1`);
    return rows.map(({ position }) => position);
  };
  const person = async (number: number) => {
    for (const turn of range(8)) {
      const write = asPerson(rig, run, async (log) => {
        await addEvent(log, null, { type: "note", text: `${number}` });
        if (turn % 4 === 0) throw new Error("Rolled back.");
      });
      await (turn % 4 === 0 ? expect(write).rejects.toThrow("Rolled back.") : write);
      const seen = await positions();
      expect(seen).toEqual(range(seen.length));
    }
  };
  await Promise.all([...range(4).map(person), run.ended()]);

  const [opening, steps, notes, ending] = [3, 30, 24, 1];
  expect(await positions()).toEqual(range(opening + steps + notes + ending));
});

test("the log cannot be updated in place, though a step's output can be cleaned up", async ({ rig }) => {
  const { flow, spec } = everyCommit();
  const drafted = rig.stallAt("draft:after-commit");
  const run = await rig.start(flow);
  const refused = (sql: string) => expect(rig.db.pool.query(sql)).rejects.toThrow("never updated");
  await drafted.reached;
  await refused("UPDATE draft_piece SET content = ''");
  drafted.release();
  await run.ended();
  await asPerson(rig, run, (log) => addApproval(log, spec.id, 1));

  await refused("UPDATE revision SET author = 'me'");
  await refused("UPDATE event SET actor = 'me'");
  await refused("UPDATE approval SET actor = 'me'");
  await refused("UPDATE step SET output = ''");
  await refused("UPDATE step SET output = NULL, key = 'other'");
  const { fields } = await rig.db.pool.query("SELECT * FROM step");
  for (const { name } of fields.filter(({ name }) => name !== "output"))
    await refused(`UPDATE step SET ${name} = ${name}`);
  expect((await rig.db.pool.query("UPDATE step SET output = NULL")).rowCount).toBe(4);
});

test("the timeline lists plain steps too, and can be cut anywhere with no gap or repeat", async ({ rig }) => {
  const run = await rig.start(everyCommit().flow);
  await run.ended();
  const read = (stretch = {}) => readTimeline(rig.db.prisma, run.workspaceId, stretch);
  const whole = await read();
  expect(whole.entries.flatMap((entry) => (entry.type === "step" ? entry.key : []))).toEqual(
    await stepKeysOf(rig, run),
  );
  expect(new Set(whole.entries.map(({ type }) => type))).toEqual(
    new Set(["event", "step", "attempt", "checkpoint"]),
  );

  for (const cut of range(whole.unsettledFrom)) {
    const [before, after] = [await read({ before: cut }), await read({ from: cut })];
    expect([...before.entries, ...after.entries]).toEqual(whole.entries);
  }
});
