import { type ZodType, z } from "zod";
import type { Format } from "../providers/provider.ts";

/** What the vendors would narrow, without a word, to something other than what was meant. */
const OPEN_ENDED = [
  "any",
  "unknown",
  "custom",
  "record",
  "tuple",
  "lazy",
  "intersection",
  "transform",
  "date",
];

/** The JSON Schema for a provider to keep a model to. */
export function formatOf(shape: ZodType): Format {
  let closed = true;
  const { $schema, ...schema } = z.toJSONSchema(shape, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (jsonSchema.type === "object") jsonSchema.additionalProperties ??= false;
      const isUntyped = Object.keys(jsonSchema).length === 0;
      if (isUntyped || jsonSchema.additionalProperties || OPEN_ENDED.includes(zodSchema._zod.def.type))
        closed = false;
      // Zod states the bounds of a safe integer, of which a grammar makes hundreds of rules.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return { schema, closed: closed && !JSON.stringify(schema).includes('"$ref":') };
}
