import type { Reader } from "../log/log.ts";

/** Work that one of the workers does on a timetable. It may run twice at once, so it must be safe to. */
export interface Schedule {
  name: string;
  /** The five fields of a crontab line, in UTC. */
  cron: string;
  /** The signal is aborted when the worker is stopping. */
  run(signal: AbortSignal): Promise<unknown>;
}

export function crontabOf(schedules: readonly Schedule[]): string {
  return schedules.map(({ name, cron }) => `${cron} ${name} ?max=1&jobKey=${name}`).join("\n");
}

/** For a worker that has just started: on a machine that is mostly off, the timetable may never come round. */
export async function enqueueNow(db: Reader, schedules: readonly Schedule[]): Promise<void> {
  for (const { name } of schedules)
    await db.$executeRaw`SELECT graphile_worker.add_job(${name}, job_key => ${name}, max_attempts => 1)`;
}
