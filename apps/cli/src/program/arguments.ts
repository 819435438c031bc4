import { MODEL_STAGES } from "@dogear/course/stages";
import { AMOUNT_EXAMPLES, readAmount } from "@dogear/state/money";
import { InvalidArgumentError, Option } from "commander";
import { z } from "zod";

/** Makes a schema into one of commander's argument parsers. */
function parsedBy<T>(schema: z.ZodType<T, string>, expected: string): (text: string) => T {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  const schema = z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(least).max(most));
  return parsedBy(schema, `a whole number from ${least} to ${most}`);
}

const amount = z.string().transform(readAmount);
const dollars = amount.pipe(z.number().min(0.000001).max(1e9));
const DOLLARS = `an amount in dollars above 0, such as ${AMOUNT_EXAMPLES}`;

export const budget = parsedBy(z.union([z.literal("none"), dollars]), `"none", or ${DOLLARS}`);

/** Only a course has a price to stop at. */
export const courseBudget = parsedBy(
  z.union([z.enum(["none", "price"]), dollars]),
  `"none", "price", or ${DOLLARS}`,
);

export const days = parsedBy(amount.pipe(z.number().max(36_500)), "a number of days, such as 7 or 0.5");

export const text = parsedBy(z.string().max(10_000), "at most 10,000 characters long");

export function ids(list: string, earlier: string[] = []): string[] {
  const schema = z
    .string()
    .transform((all) => all.split(",").map((id) => id.trim()))
    .pipe(z.array(z.string().min(1)));
  return [...earlier, ...parsedBy(schema, "lesson numbers with commas between, such as 1.2,3.1")(list)];
}

type Assignment = [path: string, lessonId: string | null];

export function assignments(pair: string, earlier: Assignment[] = []): Assignment[] {
  const [, path, id] = /^(?:\.\/)?(.+)=([^=]+)$/.exec(pair) ?? [];
  if (path === undefined || id === undefined)
    throw new InvalidArgumentError("It must be FILE=ID, or FILE=none.");
  return [...earlier, [path, id === "none" ? null : id]];
}

export function paths(path: string, earlier: string[] = []): string[] {
  return [...earlier, path];
}

export function modelOption(): Option {
  const help = "a connection's name, environment or demo (default: what it had before, or the default model)";
  return new Option("--model <name>", help);
}

/** `STAGE=default` gives the stage back to the course's model. */
export function stageModelOption(): Option {
  const stages = MODEL_STAGES.map(({ key }) => key);
  const help = `a model of its own for ${stages.join(", ")}: a connection, PROVIDER:NAME or default; may be repeated`;
  return new Option("--stage-model <stage=name>", help).argParser((pair, earlier: object = {}) => {
    const [, stage, name] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    const known = stages.find((each) => each === stage);
    if (known) return { ...earlier, [known]: name === "default" ? null : name };
    throw new InvalidArgumentError(`It must be STAGE=NAME, where STAGE is one of ${stages.join(", ")}.`);
  });
}
