import { parseArgs } from "node:util";
import { z } from "zod";
import { MEASURES } from "./measures/index.ts";

const NAMES = MEASURES.map(({ name }) => name);

export const USAGE = `Usage: npm run bench -- [options]

  --only NAME   Run this measure alone. May be repeated, or be a list with commas.
                ${NAMES.join(", ")}
  --rounds N    How many times to repeat what is timed. Default 5.
  --scale N     Compare time and memory at N times the usual size with those at the usual size.
  --json        Print [{ name, value, target, met }], one entry for each target.
  --markdown    Print the table of docs/performance.md.

Exits with 1 if a measure finds that its work was not done right. A missed target is only reported.`;

const whole = (flag: string, least: number) => {
  const error = `${flag} takes a whole number from ${least} to 100.`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(100, { error });
};

const optionsSchema = z
  .object({
    only: z.array(z.enum(NAMES, { error: ({ input }) => `There is no measure called "${input}".` })),
    rounds: whole("--rounds", 1).default(5),
    scale: whole("--scale", 2).optional(),
    json: z.boolean().default(false),
    markdown: z.boolean().default(false),
    help: z.boolean().default(false),
  })
  .refine(({ json, markdown }) => !(json && markdown), "Choose one of --json and --markdown.");

export type Options = z.infer<typeof optionsSchema>;

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      only: { type: "string", multiple: true },
      rounds: { type: "string" },
      scale: { type: "string" },
      json: { type: "boolean" },
      markdown: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const parsed = optionsSchema.safeParse({ ...values, only: values.only?.join().split(",") ?? [] });
  if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
  return parsed.data;
}
