import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import { defineAgent, defineWorkflow } from "../src/index.ts";
import { test } from "./support.ts";

const TURNS = 1000;
const TURN_BYTES = 400;

/** Keeps the whole conversation in a variable and repeats it in every prompt: each alone could cost its square. */
const talker = defineAgent({
  kind: "talker",
  async run(ctx, { partner, opens }) {
    const { said } = ctx.variables({ said: [] });
    for (let turn = 0; turn < TURNS; turn++) {
      if ((turn % 2 === 0) !== opens) {
        said.push((await ctx.receive(`${turn}`)).body);
        continue;
      }
      // Random, so that compression hides nothing. A model is asked only now and then, to keep the test short.
      const simulate = () => randomBytes(TURN_BYTES * 0.75).toString("base64");
      said.push(
        turn % 20 < 2
          ? await ctx.text(`${turn}`, { prompt: said.join("\n"), simulate })
          : await ctx.step(`${turn}`, null, simulate),
      );
      await ctx.send(`${turn}`, partner, said.at(-1));
    }
  },
});

const chat = defineWorkflow({
  name: "chat",
  async run(ctx) {
    const other = await ctx.spawn("other", talker, { partner: "workflow", opens: false });
    await talker.run(ctx, { partner: other.id, opens: true });
  },
});

test("1,000 turns take storage linear in their text", { tags: ["long"] }, async ({ rig, start }) => {
  await rig.keepRecoveryState();
  const run = await start(chat, {}, { DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" });
  expect(await run.ended()).toMatchObject({ status: "completed" });

  const { rows: quarters } = await rig.db.pool.query(`
    WITH stored AS (
      SELECT position, pg_column_size(ROW(key, fingerprint, sha256)) + octet_length(output) AS bytes FROM step
      UNION ALL SELECT position, pg_column_size(c) FROM checkpoint c
      UNION ALL SELECT position, pg_column_size(a) FROM attempt a
      UNION ALL SELECT position, octet_length(content) FROM attempt_prompt JOIN attempt ON id = attempt_id
      UNION ALL SELECT position, octet_length(content) FROM draft_piece
    ), turn AS (SELECT position, row_number() OVER (ORDER BY number) AS n FROM checkpoint WHERE kind = 'turn')
    SELECT (SELECT sum(bytes)::int FROM stored WHERE stored.position <= turn.position) AS bytes
    FROM turn WHERE n % ${TURNS / 4} = 0 ORDER BY n`);
  const [first, , third, all] = quarters.map(({ bytes }) => bytes);

  // Were it quadratic, the last quarter would cost seven times the first.
  expect((all - third) / first).toBeLessThan(1.1);
  expect(all / (TURNS * TURN_BYTES)).toBeLessThan(12);
});
