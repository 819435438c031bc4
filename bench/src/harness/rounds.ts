import { median } from "./statistics.ts";

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Gives each one turn a round. The order rotates, so that nobody always follows the same neighbour. */
export async function interleave<Name extends string>(
  rounds: number,
  names: readonly Name[],
  turn: (name: Name) => Promise<number>,
): Promise<(name: Name) => number[]> {
  const samples = new Map(names.map((name): [Name, number[]] => [name, []]));
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const sample = await turn(name);
      samples.get(name)?.push(sample);
    }
  }
  return (name) => samples.get(name) ?? [];
}

/** The median time of a request that does nothing, such as `SELECT 1`, to print beside a latency. */
export async function roundTripMs(ping: () => Promise<unknown>): Promise<number> {
  const samples: number[] = [];
  for (let count = 0; count < 51; count++) samples.push(await timed(ping));
  return median(samples);
}
