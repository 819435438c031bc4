import { z } from "zod";
import { activitySchema } from "./records.ts";

/** The calls that an agent is in, outermost first. */
const stack = z.array(z.string());

const agentViewSchema = z.object({
  id: z.string(),
  kind: z.string(),
  parent: z.string().nullable(),
  stack,
  activity: activitySchema,
  /** The key of the step that it is working on, by which its draft can be found. */
  stepKey: z.string().optional(),
  variables: z.record(z.string(), z.unknown()),
});
export type AgentView = z.infer<typeof agentViewSchema>;

const messageViewSchema = z.object({
  position: z.int(),
  at: z.coerce.date(),
  from: z.string(),
  to: z.array(z.string()),
  body: z.unknown(),
  /** Its sender's. */
  stack,
});
export type MessageView = z.infer<typeof messageViewSchema>;

export const conversationSchema = z.object({
  /** The key of the document that it is for, or "" if it is the run's own. */
  room: z.string(),
  /** The host first, and every agent after its parent. */
  agents: z.array(agentViewSchema),
  messages: z.array(messageViewSchema),
});
export type Conversation = z.infer<typeof conversationSchema>;
