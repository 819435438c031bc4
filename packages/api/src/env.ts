import { z } from "zod";

const optional = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => value || undefined, schema.optional());

const schema = z.object({
  DATABASE_URL: z
    .string()
    .min(1, "Start the dashboard with `dogear start` or `dogear web`, which set DATABASE_URL."),
  DOGEAR_HOST: optional(z.string()),
  DOGEAR_URL: optional(z.url()),
});

/** Read at the first request, so that a build needs none of it. */
export function apiSettings() {
  const { DATABASE_URL, DOGEAR_HOST, DOGEAR_URL } = schema.parse(process.env);
  return { databaseUrl: DATABASE_URL, host: DOGEAR_HOST, publicUrl: DOGEAR_URL };
}

export function linkSettings(): { publicUrl: string | null } {
  return { publicUrl: schema.pick({ DOGEAR_URL: true }).parse(process.env).DOGEAR_URL ?? null };
}
