import { type ZodType, z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A programmer's zod schema, as far as JSON can say it, for the processes that have none of their code. */
export const shapeSchema = z.object({
  json: z.record(z.string(), z.unknown()),
  /** It may be left out altogether. */
  optional: z.boolean(),
});
export type Shape = z.infer<typeof shapeSchema>;

/** It may let through what the schema refuses, such as by a `refine`, and must never refuse what the schema takes. */
export function shapeOf(schema: ZodType): Shape {
  try {
    const json = z.toJSONSchema(schema, { io: "input", unrepresentable: "any", override: loosen });
    z.fromJSONSchema(json);
    return { json: JSON.parse(JSON.stringify(json)), optional: schema.safeParse(undefined).success };
  } catch {
    // JSON Schema cannot say it, so only the workflow itself can judge.
    return { json: {}, optional: true };
  }
}

export function schemaOf({ json, optional }: Shape): ZodType {
  const schema = z.fromJSONSchema(json);
  return optional ? schema.optional() : schema;
}

function loosen({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }): void {
  const { def } = zodSchema._zod;
  const drop = (keys: readonly string[]) => {
    for (const key of keys) delete jsonSchema[key];
  };
  const converts =
    ("coerce" in def && def.coerce) ||
    def.type === "catch" ||
    (def.type === "pipe" && def.in._zod.def.type === "transform");
  if (converts)
    drop(Object.keys(jsonSchema).filter((key) => !["title", "description", "default"].includes(key)));
  if (def.type !== "string") return;

  // A pattern has no flags, and sees the text before any `trim`. A format's name stands for its usual options.
  const checks = [def, ...(def.checks ?? []).map((check) => check._zod.def)];
  const rewrites = checks.some((check) => "check" in check && check.check === "overwrite");
  const hasFlags = checks.some(
    (check) => "pattern" in check && check.pattern instanceof RegExp && check.pattern.flags,
  );
  if (rewrites || hasFlags) drop(["pattern", "allOf", "format"]);
  if (rewrites) drop(["maxLength"]);
  const isUsualEmail = jsonSchema.format === "email" && jsonSchema.pattern === z.regexes.email.source;
  if (jsonSchema.pattern && !isUsualEmail && jsonSchema.format !== "date") drop(["format"]);
}
