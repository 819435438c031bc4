import { badInput } from "@dogear/errors";
import type { Limits } from "@dogear/state";
import { type ZodType, z } from "zod";
import type { Context, Versioned } from "./context.ts";

/** `Given` is the input as a caller writes it, and `Input` is what its schema makes of that. */
export interface Workflow<Input = unknown, Result = unknown, Given = Input> {
  /** Lower-case letters, digits and hyphens. A worker takes a run only if it has loaded this name. */
  name: string;
  input?: ZodType<Input, Given>;
  /** For `ctx.enter`, in the only order in which they can be entered. */
  phases?: readonly string[];
  /** The data of each event that it takes, by name. With these, an event that comes early is checked as it is sent. */
  events?: Record<string, ZodType>;
  /** A worker that has loaded it starts a run at these times. */
  schedule?: WorkflowSchedule<Given>;
  /** By default 100 agents and 10,000 turns. */
  limits?: Partial<Limits>;
  /** What it returns is kept for good, as JSON. */
  run(ctx: Context, input: Input): Promise<Result>;
}

export interface WorkflowSchedule<Given> {
  /** Minute, hour, day of the month, month and day of the week, in UTC: "0 9 * * 1-5". */
  cron: string;
  input?: NoInfer<Given>;
  /** For each run. Left out, it is the team's default. */
  budgetUsd?: number | null;
  /** A connection's name, "environment" or "demo". */
  model?: string;
}

export interface AgentDefinition<Input, Result> extends Versioned {
  kind: string;
  run(ctx: Context, input: Input): Promise<Result>;
}

const limit = z.int().positive();
/** Node runs a longer timer at once. */
const patience = limit.max(2 ** 31 - 1);
const zodSchema = z.custom((schema) => schema instanceof z.ZodType, "Give a zod schema");
export const eventName = z
  .string()
  .regex(/^[^\p{C}]{1,200}$/u, "An event's name is one line of up to 200 characters");

const CRON_RANGES = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12],
  [0, 7],
] as const;

/** As Graphile Worker reads it. Left to that, one bad line would keep a worker from starting, with no word of whose it is. */
function isCron(cron: string): boolean {
  const fields = cron.split(/ +/);
  const fits = (part: string, least: number, most: number) => {
    const [whole, every = "1", from = least, to] = /^(?:\*(?:\/(\d+))?|(\d+)(?:-(\d+))?)$/.exec(part) ?? [];
    return (
      whole && +every > 0 && +from >= least && +(to ?? from) <= most && (to === undefined || +to > +from)
    );
  };
  return (
    fields.length === CRON_RANGES.length &&
    CRON_RANGES.every(([least, most], index) =>
      fields[index]?.split(",").every((part) => fits(part, least, most)),
    )
  );
}

const scheduleSchema = z.strictObject({
  cron: z
    .string()
    .refine(isCron, 'Give five fields of numbers, lists, ranges, * or */N, such as "0 9 * * 1-5"'),
  input: z.unknown().optional(),
  budgetUsd: z.number().min(0).max(1_000_000).nullish(),
  model: z.string().optional(),
});
const definitionSchema = z.object({
  name: z
    .string()
    .regex(/^[a-z\d][a-z\d-]{0,59}$/, "Use up to 60 lower-case letters, digits and hyphens")
    .refine((name) => name !== "course", "That is the name of Dogear's own workflow"),
  input: zodSchema.optional(),
  events: z.record(eventName, zodSchema).optional(),
  schedule: scheduleSchema.optional(),
  phases: z.array(z.string().min(1)).optional(),
  limits: z.strictObject({ agents: limit, turns: limit, outsideStepMs: patience }).partial().optional(),
  run: z.custom((run) => typeof run === "function", "Give an async function"),
});

/** By name, so that it holds across two copies of this package. */
const DEFINED = Symbol.for("dogear.workflow");

export function defineWorkflow<Input = void, Result = void, Given = Input>(
  definition: Workflow<Input, Result, Given>,
): Workflow<Input, Result, Given> {
  const checked = definitionSchema.safeParse(definition);
  if (checked.success) return Object.assign({ [DEFINED]: true }, definition);
  throw badInput(
    "bad-workflow",
    `The workflow's definition cannot be used:\n${z.prettifyError(checked.error)}`,
    "Mend what is passed to defineWorkflow.",
  );
}

export function isWorkflow(value: unknown): value is Workflow {
  return typeof value === "object" && value !== null && DEFINED in value;
}

export function defineAgent<Input = void, Result = void>(
  definition: AgentDefinition<Input, Result>,
): AgentDefinition<Input, Result> {
  return definition;
}
