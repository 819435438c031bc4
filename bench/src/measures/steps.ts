import { CONTENDERS, type ContenderName } from "../contenders/protocol.ts";
import { startContender, startContenders } from "../contenders/start-contender.ts";
import { defineMeasure, type Measure } from "../harness/measure.ts";
import { interleave } from "../harness/rounds.ts";
import { figure, median, medianRatio } from "../harness/statistics.ts";
import { LeaseWatch } from "../workloads/watch.ts";

/** Opens every connection before a cost is taken. */
const WARM_UP = { kind: "steps", runs: 20, steps: 50 } as const;

interface Load {
  runs: number;
  steps: number;
  /** A turn of under a second scatters with the disk, so it is taken more often. */
  turnsPerRound: number;
}

/** The time of a run includes starting and ending it. */
function throughput(name: string, title: string, { runs, steps, turnsPerRound }: Load): Measure {
  const [overFloor, overDbos] = [`${name}-vs-floor`, `${name}-vs-dbos`];
  const job = { kind: "steps", runs, steps } as const;
  return defineMeasure({
    name,
    title,
    targets: [
      { name: overFloor, label: "speed, over the floor's", unit: "×", atLeast: 0.6 },
      { name: overDbos, label: "speed, over DBOS's", unit: "×", atLeast: 3 },
    ],

    async run(bench) {
      const contenders = await startContenders(bench);
      new LeaseWatch(bench, contenders.Dogear.db);
      for (const contender of Object.values(contenders)) await contender.do(job);
      const rates = await interleave(bench.rounds * turnsPerRound, CONTENDERS, async (who) => {
        const { ms } = await contenders[who].do(job);
        return (runs * steps * 1000) / ms;
      });

      for (const who of CONTENDERS) bench.say(`${who}: ${rates(who).map(figure).join("  ")} steps/s`);
      const rate = (who: ContenderName) => `${who} ${figure(median(rates(who)))}`;
      const over = (who: ContenderName) => medianRatio(rates("Dogear"), rates(who));
      return {
        [overFloor]: { value: over("floor"), beside: `steps/s: ${rate("Dogear")}, ${rate("floor")}` },
        [overDbos]: { value: over("DBOS"), beside: `steps/s: ${rate("DBOS")}, ${rate("LangGraph")}` },
      };
    },

    async cost(bench, times) {
      const dogear = await startContender(bench, "Dogear");
      await dogear.do(WARM_UP);
      const size = runs === 1 ? { runs, steps: steps * times } : { runs: runs * times, steps };
      return dogear.do({ kind: "steps", ...size });
    },
  });
}

export const oneRun = throughput("one-run", "One run of 1,000 small steps", {
  runs: 1,
  steps: 1000,
  turnsPerRound: 3,
});
export const manyRuns = throughput("many-runs", "100 runs of 50 steps at once", {
  runs: 100,
  steps: 50,
  turnsPerRound: 1,
});
