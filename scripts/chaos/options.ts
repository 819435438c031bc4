import { parseArgs } from "node:util";
import { z } from "zod";

export const USAGE = `Usage: npm run chaos -- [--seed N] [--faults N] [--no-fence] [--json]

Writes courses with three workers while it breaks them, then checks what was promised.

  --seed N     Decides the faults and the courses. Default 1.
  --faults N   From 1 to 2000. Default 200.
  --no-fence   Switches off the fence in the scratch database, to show that the run can fail.
  --json       Prints the report as JSON.

Exits 0 if every promise was kept, and 1 if not.`;

export interface Options {
  seed: number;
  faults: number;
  fence: boolean;
  /** The small disk that this process was launched on, if any. It is not for people to give. */
  disk: string | undefined;
  json: boolean;
  help: boolean;
}

export function readOptions(args: string[]): Options {
  const flag = { type: "boolean", default: false } as const;
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: "string", default: "1" },
      faults: { type: "string", default: "200" },
      "no-fence": flag,
      disk: { type: "string" },
      json: flag,
      help: { ...flag, short: "h" },
    },
  });
  return {
    seed: wholeNumber("--seed", values.seed, 0, Number.MAX_SAFE_INTEGER),
    faults: wholeNumber("--faults", values.faults, 1, 2000),
    fence: !values["no-fence"],
    disk: values.disk,
    json: values.json,
    help: values.help,
  };
}

function wholeNumber(name: string, text: string, least: number, most: number): number {
  const parsed = z
    .string()
    .regex(/^\d+$/)
    .transform(Number)
    .pipe(z.int().min(least).max(most))
    .safeParse(text);
  if (parsed.success) return parsed.data;
  throw new Error(`${name} takes a whole number from ${least} to ${most}.`);
}
