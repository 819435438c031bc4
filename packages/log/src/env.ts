import { badInput } from "@dogear/errors";
import { z } from "zod";

const levelSchema = z.enum(["debug", "info", "warn", "error", "silent"]);
export type LogLevel = z.infer<typeof levelSchema>;

export function logLevel(): LogLevel | undefined {
  const parsed = levelSchema
    .optional()
    .safeParse(process.env.DOGEAR_LOG_LEVEL?.trim().toLowerCase() || undefined);
  if (parsed.success) return parsed.data;
  throw badInput(
    "bad-setting",
    "DOGEAR_LOG_LEVEL has a value that Dogear cannot use.",
    `Set it to one of ${levelSchema.options.join(", ")}, or leave it unset.`,
  );
}
