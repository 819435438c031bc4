import { z } from "zod";

const lineSchema = z.object({
  level: z.string(),
  msg: z.string(),
  err: z.object({ message: z.string().optional() }).optional(),
});

/** Undefined for a line that is not of a worker's log. */
export function readLogLine(line: string): { error: string | undefined } | undefined {
  try {
    const { level, msg, err } = lineSchema.parse(JSON.parse(line));
    const error = err?.message ? `${msg}: ${err.message.trim()}` : msg;
    return { error: level === "error" ? error : undefined };
  } catch {
    return undefined;
  }
}
