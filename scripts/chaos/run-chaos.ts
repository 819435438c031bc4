import { startPrivatePostgres } from "@dogear/db/setup";
import { createTestHome } from "@dogear/testing";
import { type Evidence, readLessons, readReportedSpend } from "./evidence.ts";
import { Fleet } from "./fleet.ts";
import type { Options } from "./options.ts";
import { Person } from "./person.ts";
import { type Provider, startProvider } from "./provider.ts";
import { scheduleFaults } from "./schedule.ts";
import { ScratchDatabase } from "./scratch-database.ts";
import { Striker } from "./striker.ts";
import { readWrites } from "./witness.ts";

/** At this limit the run is judged as it stands, so a course that is stuck fails it rather than hangs it. */
const timeLimitMs = (faults: number) => 300_000 + faults * 10_500;
const OUT_OF_TIME = Symbol("out of time");
const SAY_EVERY_FAULTS = 10;

type Say = (line: string) => void;

/** However it ends, it leaves no process and no file behind. */
export async function runChaos(options: Options, interrupted: AbortSignal, say: Say): Promise<Evidence> {
  const startedAt = Date.now();
  const stop = new AbortController();
  interrupted.addEventListener("abort", () => stop.abort(interrupted.reason));
  const limit = setTimeout(() => stop.abort(OUT_OF_TIME), timeLimitMs(options.faults));
  const { home, remove } = createTestHome("dogear-chaos-", options.disk);
  let database: ScratchDatabase | undefined;
  let provider: Provider | undefined;
  try {
    say(
      `Seed ${options.seed}, ${options.faults} faults, at most ${Math.ceil(timeLimitMs(options.faults) / 60_000)} minutes.`,
    );
    database = await ScratchDatabase.start(home, options);
    provider = await startProvider();
    const happened = await breakThings({ options, home, database, provider, stop, say });
    if (stop.signal.aborted && stop.signal.reason !== OUT_OF_TIME) throw stop.signal.reason;
    await startPrivatePostgres({ home });
    return {
      ...happened,
      options,
      outages: database.outages,
      requests: provider.requests,
      lessons: await readLessons(database, happened.courses),
      reportedMicros: await readReportedSpend(database, home, happened.courses),
      writes: await readWrites(database.db),
      durationMs: Date.now() - startedAt,
    };
  } finally {
    clearTimeout(limit);
    await Promise.all([database?.db.close(), provider?.close()]).finally(remove);
  }
}

interface Stage {
  options: Options;
  home: string;
  database: ScratchDatabase;
  provider: Provider;
  stop: AbortController;
  say: Say;
}

/** Never rejects: whatever goes wrong aborts `stop`, as its reason. */
async function breakThings({ options, home, database, provider, stop, say }: Stage) {
  // Any new command starts Postgres, so one that has died is left to the workers that were already there.
  const canStart = (isAnyLeft: boolean) => database.isUp || !(isAnyLeft || database.refusesWorkers);
  const fleet = new Fleet({ home, provider }, canStart);
  const person = new Person(database.db, provider, options.seed);
  const striker = new Striker(fleet, database, provider, stop);

  async function strikeAll(): Promise<void> {
    for (const [index, fault] of scheduleFaults(
      options.seed,
      options.faults,
      options.disk !== undefined,
    ).entries()) {
      await striker.strike(fault);
      if ((index + 1) % SAY_EVERY_FAULTS > 0) continue;
      const finished = person.courses.length - person.unfinished.length;
      say(`Faults: ${index + 1}. Requests: ${provider.requests.length}. Courses finished: ${finished}.`);
    }
    person.stopOrdering();
    say(`The faults are over. Courses still being written: ${person.unfinished.length}.`);
  }

  const orStop = (work: Promise<void>) => work.catch((error: unknown) => stop.abort(error));
  const attending = orStop(person.attend(stop.signal));
  await orStop(strikeAll());
  // A person may be waiting on a lock that a frozen worker holds, so the thaws come first.
  await striker.settled();
  await attending;
  await fleet.close();
  return { strikes: striker.strikes, workers: fleet.all, courses: person.courses };
}
