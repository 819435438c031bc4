import { z } from "zod";
import { changesSchema } from "./variables.ts";

// What agents commit. Each is the output of a step, so restore, cleanup and verify treat it as one.

export const spawnSchema = z.object({ kind: z.string(), parent: z.string() });

export const sendSchema = z.object({ to: z.array(z.string()), body: z.unknown(), position: z.int() });
export type Sent = z.infer<typeof sendSchema>;

/** Names the message that was taken, whose text stays with its send. Null if the time ran out. */
export const receiveSchema = z.object({ message: z.string().nullable() });
export type Received = z.infer<typeof receiveSchema>;

export const activitySchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("working"), step: z.string().optional() }),
  z.object({ type: z.literal("receiving"), from: z.string().optional(), until: z.number().optional() }),
  z.object({ type: z.literal("joining"), agents: z.array(z.string()) }),
  z.object({ type: z.literal("sleeping"), until: z.number() }),
  z.object({ type: z.literal("asking"), question: z.string() }),
  z.object({ type: z.literal("expecting"), event: z.string(), until: z.number().optional() }),
  z.object({ type: z.literal("done") }),
  z.object({ type: z.literal("failed"), error: z.string() }),
]);
/** What an agent is doing. `until` is in milliseconds since 1970. */
export type Activity = z.infer<typeof activitySchema>;

/** For people to inspect: a replay never depends on one. Its key gives the call stack. */
export const noteSchema = z.object({ activity: activitySchema, changes: changesSchema });
export type Note = z.infer<typeof noteSchema>;
