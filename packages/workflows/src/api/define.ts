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
  /** By default 100 agents and 10,000 turns. */
  limits?: Partial<Limits>;
  /** What it returns is kept for good, as JSON. */
  run(ctx: Context, input: Input): Promise<Result>;
}

export interface AgentDefinition<Input, Result> extends Versioned {
  kind: string;
  run(ctx: Context, input: Input): Promise<Result>;
}

const limit = z.int().positive();
/** Node runs a longer timer at once. */
const patience = limit.max(2 ** 31 - 1);
const definitionSchema = z.object({
  name: z
    .string()
    .regex(/^[a-z\d][a-z\d-]{0,59}$/, "Use up to 60 lower-case letters, digits and hyphens")
    .refine((name) => name !== "course", "That is the name of Dogear's own workflow"),
  input: z.custom((schema) => schema instanceof z.ZodType, "Give a zod schema").optional(),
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
