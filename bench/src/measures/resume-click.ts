import { deferred } from "@dogear/state";
import { startContender } from "../contenders/start-contender.ts";
import { defineMeasure } from "../harness/measure.ts";
import { interleave, roundTripMs } from "../harness/rounds.ts";
import { figure, median } from "../harness/statistics.ts";
import { DashboardApi } from "../workloads/dashboard-api.ts";
import { requestFor, Studio, USUAL_COURSE } from "../workloads/studio.ts";
import { until } from "../workloads/until.ts";

const WRITTEN = 12;
const IN_FLIGHT = 8;
/** A click is quick and its time scatters, so it is tried more often than the rest. */
const CLICKS_PER_ROUND = 3;

export const resumeClick = defineMeasure({
  name: "resume-click",
  title: "Resume clicked, to the first model request",
  targets: [{ name: "resume-click-ms", label: "median", unit: "ms", atMost: 150 }],

  async run(bench) {
    const studio = await Studio.open(bench, { chunkCharacters: 500 });
    const { requests } = studio.provider;
    const finish = deferred();
    studio.provider.script(({ draft }) => {
      if (requests.length <= WRITTEN) return undefined;
      return { hold: { after: draft ? 0 : 3000, until: finish.promise } };
    });
    const dashboard = await DashboardApi.start(studio);
    await studio.installation.startWorker();
    const dbos = await startContender(bench, "DBOS");
    const course = await studio.create("bread", USUAL_COURSE);
    await dashboard.start(course, requestFor({ concurrency: IN_FLIGHT }));
    await until(async () => (await studio.lessonsWritten(course)) === WRITTEN);

    const clicks = bench.rounds * CLICKS_PER_ROUND;
    const times = await interleave(clicks, ["Dogear", "DBOS"], async (who) => {
      if (who === "DBOS") return (await dbos.do({ kind: "enqueue" })).ms;
      await until(() => requests.filter(({ ended }) => !ended).length === IN_FLIGHT);
      await dashboard.pause(course);
      const click = await dashboard.quote(course, {});
      const [before, clickedAt] = [requests.length, Date.now()];
      await click();
      return (await until(() => requests[before])).startedAt - clickedAt;
    });
    finish.resolve();
    await studio.check(course, clicks * IN_FLIGHT);

    bench.say(`${times("Dogear").map(figure).join("  ")} ms`);
    const request = await roundTripMs(() => dashboard.ping());
    const query = await roundTripMs(() => studio.db.pool.query("SELECT 1"));
    return {
      "resume-click-ms": {
        value: median(times("Dogear")),
        beside: `ms: DBOS from enqueue to start ${figure(median(times("DBOS")))}, bare request ${figure(request)}, bare query ${figure(query)}`,
      },
    };
  },
});
