import { CONTENDERS } from "../contenders/protocol.ts";
import { startContender, startContenders } from "../contenders/start-contender.ts";
import { defineMeasure } from "../harness/measure.ts";
import { interleave, roundTripMs } from "../harness/rounds.ts";
import { figure, median, medianRatio } from "../harness/statistics.ts";

const STEPS = 10_000;
const name = "long-run";

export const replay = defineMeasure({
  name: "replay",
  title: "Resume after 10,000 steps, to the first new step",
  targets: [{ name: "replay-vs-dbos", label: "speed, over DBOS's", unit: "×", atLeast: 25 }],

  async run(bench) {
    const contenders = await startContenders(bench);
    const job = { name, steps: STEPS };
    await Promise.all(CONTENDERS.map((who) => contenders[who].do({ kind: "run-and-stop", ...job })));
    const times = await interleave(bench.rounds, CONTENDERS, async (who) => {
      return (await contenders[who].do({ kind: "resume", ...job })).ms;
    });

    for (const who of CONTENDERS) bench.say(`${who}: ${times(who).map(figure).join("  ")} ms`);
    const medians = CONTENDERS.map((who) => `${who} ${figure(median(times(who)))}`).join(", ");
    const bare = await roundTripMs(() => contenders.Dogear.db.pool.query("SELECT 1"));
    return {
      "replay-vs-dbos": {
        value: medianRatio(times("DBOS"), times("Dogear")),
        beside: `ms: ${medians}, bare query ${figure(bare)}`,
      },
    };
  },

  async cost(bench, times) {
    const dogear = await startContender(bench, "Dogear");
    const job = { name, steps: STEPS * times };
    await dogear.do({ kind: "run-and-stop", ...job });
    return dogear.do({ kind: "resume", ...job });
  },
});
