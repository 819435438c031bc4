import { availableParallelism, constants, cpus, loadavg, totalmem, type } from "node:os";
import { messageOf } from "@dogear/errors";
import { isolateFromUser } from "@dogear/testing";
import { Bench } from "./harness/bench.ts";
import { growthOf } from "./harness/growth.ts";
import type { Measure } from "./harness/measure.ts";
import { Postgres } from "./harness/postgres.ts";
import { type Result, toJson, toMarkdown, toText } from "./harness/report.ts";
import { figure } from "./harness/statistics.ts";
import { MEASURES } from "./measures/index.ts";
import { type Options, readOptions, USAGE } from "./options.ts";

/** So that work which is stuck fails its measure, rather than hangs the run. */
const TIME_LIMIT_MINUTES = 20;
let interrupted = false;

async function main(): Promise<number> {
  let options: Options;
  let measures: Measure[];
  try {
    options = readOptions(process.argv.slice(2));
    measures = choose(options);
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    return 2;
  }
  if (options.help) {
    console.log(USAGE);
    return 0;
  }

  isolateFromUser();
  const postgres = await Postgres.start();
  const bench = new Bench(postgres, options.rounds);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      interrupted = true;
      void bench.close().finally(() => process.exit(128 + constants.signals[signal]));
    });
  }

  const machine = await describeMachine(postgres);
  console.error(machine);
  const results: Result[] = [];
  for (const measure of measures) results.push(await take(measure, bench));
  await postgres.stop();

  if (options.json) console.log(JSON.stringify(toJson(results), null, 2));
  else console.log(options.markdown ? `${machine}\n\n${toMarkdown(results)}` : `\n${toText(results)}`);
  return results.every(({ readings }) => readings) ? 0 : 1;
}

function choose({ only, scale }: Options): Measure[] {
  const named = MEASURES.filter(({ name }) => only.length === 0 || only.includes(name));
  const chosen = scale ? named.flatMap((measure) => growthOf(measure, scale) ?? []) : named;
  if (chosen.length > 0) return chosen;
  const scalable = MEASURES.filter(({ cost }) => cost).map(({ name }) => name);
  throw new Error(`--scale applies only to ${scalable.join(", ")}.`);
}

async function take(measure: Measure, bench: Bench): Promise<Result> {
  console.error(`${measure.name}: ${measure.title}`);
  const startedAt = performance.now();
  let timer: NodeJS.Timeout | undefined;
  const stuck = new Promise<never>((_, reject) => {
    const error = new Error(`It had not ended after ${TIME_LIMIT_MINUTES} minutes.`);
    timer = setTimeout(reject, TIME_LIMIT_MINUTES * 60_000, error);
  });
  try {
    const readings = await Promise.race([measure.run(bench), stuck]).finally(() => bench.close());
    return { measure, readings };
  } catch (error) {
    // It failed only because its processes were stopped, and this one is about to exit.
    if (interrupted) await new Promise(() => {});
    console.error(`  ${measure.name} failed:`, error);
    return { measure, readings: undefined };
  } finally {
    clearTimeout(timer);
    bench.say(`took ${Math.round((performance.now() - startedAt) / 1000)} s`);
  }
}

async function describeMachine(postgres: Postgres): Promise<string> {
  const version = (await postgres.setting("server_version"))?.split(" ")[0];
  const hardware = `${availableParallelism()} cores (${cpus()[0]?.model.trim()}), ${Math.round(totalmem() / 2 ** 30)} GB`;
  const software = `${type()}, Node ${process.versions.node}, Postgres ${version} with fsync on`;
  return `${hardware}, ${software}. Load average at the start: ${figure(loadavg()[0] ?? 0)}.`;
}

// A measure that failed may have left a timer or a socket behind.
const code = await main();
process.stdout.write("", () => process.exit(code));
