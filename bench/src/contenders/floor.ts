import pg from "pg";
import { CONNECTIONS, type Contender, count, type Output, work } from "./contender.ts";

/** No engine at all: one plain INSERT for each step, and one SELECT to resume. */
export async function open(url: string): Promise<Contender> {
  const pool = new pg.Pool({ connectionString: url, max: CONNECTIONS });
  await pool.query(
    "CREATE TABLE step (run text, number int, output text NOT NULL, PRIMARY KEY (run, number))",
  );

  async function runSteps(name: string, steps: number): Promise<number> {
    let sum = 0;
    for (let step = 1; step <= steps; step++) {
      const output = await work(step);
      await pool.query("INSERT INTO step VALUES ($1, $2, $3)", [name, step, JSON.stringify(output)]);
      sum += output.step;
    }
    return sum;
  }

  return {
    runSteps,
    committedSteps: (db) => count(db, "step"),
    runAndStop: async (name, steps) => void (await runSteps(name, steps)),
    async writeLessons(texts) {
      for (const row of texts.entries()) await pool.query("INSERT INTO step VALUES ('lessons', $1, $2)", row);
      const { rows } = await pool.query<{ output: string }>("SELECT output FROM step ORDER BY number");
      return rows.map(({ output }) => output);
    },
    async resume(name) {
      const startedAt = performance.now();
      const { rows } = await pool.query<{ output: string }>("SELECT output FROM step WHERE run = $1", [name]);
      const outputs = rows.map(({ output }): Output => JSON.parse(output));
      return { sum: outputs.reduce((sum, { step }) => sum + step, 0), ms: performance.now() - startedAt };
    },
  };
}
