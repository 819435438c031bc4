import { badInput } from "@dogear/errors";
import { z } from "zod";

type Shape = z.core.JSONSchema.JSONSchema;

const NAMED_AT_MOST = 5;

const shapes = new WeakMap<z.ZodType, Shape>();

/**
 * zod drops a key that it does not know, so a misspelt "onlyLessons" would plan the whole course. Strict schemas
 * cannot put that right: the same schemas also read what is stored, and must pass over a key there.
 */
export function refuseUnknownKeys(schema: z.ZodType, input: unknown): void {
  const unknown = unknownKeys([{ type: "object" }, shapeOf(schema)], input, []);
  const [first] = unknown;
  if (!first) return;
  const names = unknown.slice(0, NAMED_AT_MOST).map(({ path }) => JSON.stringify(path.slice(0, 200)));
  throw badInput(
    "bad-request",
    `There is no option ${names.join(" or ")}, so nothing was done.`,
    first.known.length > 0
      ? `Check its spelling. The options there are: ${first.known.join(", ")}.`
      : "Leave it out.",
  );
}

/** What a schema takes, as JSON Schema. */
export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  shapes.set(schema, shape);
  return shape;
}

/** A key is known if any of the shapes has it. A value of the wrong type is left for zod to refuse. */
function unknownKeys(all: Shape[], value: unknown, path: string[]): { path: string; known: string[] }[] {
  const here = all.flatMap(alternatives);
  if (Array.isArray(value)) {
    const items = here.flatMap(({ items }) => asShapes(items));
    if (items.length === 0) return [];
    return value.flatMap((item, index) => unknownKeys(items, item, [...path, String(index)]));
  }
  const objects = here.filter(({ type }) => type === "object");
  if (objects.length === 0 || !z.core.util.isPlainObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const its = objects.flatMap(({ properties = {}, additionalProperties }) =>
      asShapes(Object.hasOwn(properties, key) ? properties[key] : additionalProperties),
    );
    if (its.length > 0 || inner === undefined) return unknownKeys(its, inner, [...path, key]);
    const known = objects.flatMap(({ properties = {} }) => Object.keys(properties));
    return { path: [...path, key].join("."), known: [...new Set(known)] };
  });
}

function alternatives(shape: Shape): Shape[] {
  const { anyOf = [], oneOf = [], allOf = [] } = shape;
  return [shape, ...[...anyOf, ...oneOf, ...allOf].flatMap(alternatives)];
}

function asShapes(shape: Shape["items"]): Shape[] {
  return [shape].flat().filter((each) => typeof each === "object");
}
