import { z } from "zod";

export const CONTENDERS = ["Dogear", "floor", "DBOS", "LangGraph"] as const;
export const contenderName = z.enum(CONTENDERS);
export type ContenderName = z.infer<typeof contenderName>;

export const jobSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("steps"), runs: z.int(), steps: z.int() }),
  z.object({ kind: z.literal("run-and-stop"), name: z.string(), steps: z.int() }),
  z.object({ kind: z.literal("resume"), name: z.string(), steps: z.int() }),
  z.object({ kind: z.literal("lessons"), count: z.int(), delta: z.boolean() }),
  z.object({ kind: z.literal("enqueue") }),
]);
export type Job = z.infer<typeof jobSchema>;

export const costSchema = z.object({ ms: z.number(), megabytes: z.number() });
