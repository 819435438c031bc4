import { readSetting } from "@dogear/errors";
import { z } from "zod";

const levelSchema = z.enum(["debug", "info", "warn", "error", "silent"]);
export type LogLevel = z.infer<typeof levelSchema>;

export function logLevel(): LogLevel | undefined {
  const hint = `Set it to one of ${levelSchema.options.join(", ")}, or leave it unset.`;
  return readSetting(process.env, "DOGEAR_LOG_LEVEL", z.string().toLowerCase().pipe(levelSchema), hint);
}
