import type { Database } from "@dogear/db";

/** Every contender has a pool of this many connections, which is also the default of each. */
export const CONNECTIONS = 10;

/** The small result of a small step. */
export const outputOf = (step: number) => ({ step, text: `the result of step ${step}` });
export type Output = ReturnType<typeof outputOf>;

/** The same jobs, written for each engine as its own documentation would have them. */
export interface Contender {
  /** One run of steps, each durable before the next. Resolves to the sum of `step` over their results. */
  runSteps(name: string, steps: number): Promise<number>;
  /** How many steps the database holds as committed, over all runs. */
  committedSteps(db: Database): Promise<number>;
  /** Runs this many steps, and stops the run short of its end. */
  runAndStop(name: string, steps: number): Promise<void>;
  /** Resumes that run as far as its first new step, and stops it again. */
  resume(name: string, steps: number): Promise<Resumed>;
  /** One run with a step for each text, which keeps them all. Resolves to the texts as it kept them. */
  writeLessons?(texts: string[], options: { delta: boolean }): Promise<string[]>;
  /** Queues a run, and resolves to the milliseconds until it began. */
  enqueue?(): Promise<number>;
}

export interface Resumed {
  /** Until the first new step began. */
  ms: number;
  /** Over the results of the old steps, as the resumed run saw them. */
  sum: number;
}

/** Counts the steps whose work really ran in this process, as opposed to being replayed. */
export const executed = { steps: 0 };

export async function work(step: number): Promise<Output> {
  executed.steps++;
  return outputOf(step);
}

export async function count(db: Database, from: string): Promise<number> {
  const { rows } = await db.pool.query<{ count: number }>(`SELECT count(*)::int AS count FROM ${from}`);
  return rows[0]?.count ?? 0;
}
