import { type JsonSchema, type Shape, schemaOf } from "@dogear/state/shape";
import { capitalise } from "@/format/words.ts";

/** One control of a form that is made from a programmer's schema. What is typed into it is always text. */
export interface Field {
  id: string;
  /** Where its value goes. With no path, it is the whole value. */
  path: string[];
  label: string;
  description: string | undefined;
  kind: "text" | "number" | "tick" | "choice" | "lines" | "json";
  /** Of a choice. Each is typed as its JSON. */
  choices: unknown[];
  required: boolean;
  /** What it gives when it is left empty, where that is not nothing. */
  whenEmpty: unknown;
  /** What the workflow puts in its place. */
  usual: unknown;
}

export type Typed = Record<string, string>;

/** An object's properties are fields, to any depth. Whatever has no simple control is typed as JSON. */
export function fieldsOf({ json, optional }: Shape, whole: string): Field[] {
  return fieldsAt(json, [], [], !optional || json.type === "object", whole);
}

function fieldsAt(
  given: JsonSchema,
  path: string[],
  names: string[],
  required: boolean,
  whole: string,
): Field[] {
  const [first, ...others] = given.anyOf?.filter(({ type }) => type !== "null") ?? [];
  const types = [given.type ?? []].flat();
  const nullable = types.includes("null") || Boolean(given.anyOf?.some(({ type }) => type === "null"));
  const [type, ...otherTypes] = types.filter((each) => each !== "null");
  const json =
    first && others.length === 0
      ? { ...first, ...given }
      : { ...given, type: otherTypes[0] ? undefined : type };

  const properties = Object.entries(json.properties ?? {});
  const isGroup = json.type === "object" && !json.additionalProperties && !nullable;
  if (isGroup && (properties.length > 0 || path.length === 0)) {
    return properties.flatMap(([key, inner]) => {
      const own = typeof inner === "object" ? inner : {};
      const isRequired = required && Boolean(json.required?.includes(key));
      return fieldsAt(own, [...path, key], [...names, own.title ?? inWords(key)], isRequired, whole);
    });
  }
  const choices =
    json.enum ?? (json.type === "boolean" ? [true, false] : "const" in json ? [json.const] : []);
  const kind = kindOf(json, choices, required && !nullable);
  const whenEmpty = required
    ? nullable
      ? null
      : kind === "tick"
        ? false
        : kind === "lines"
          ? []
          : undefined
    : undefined;
  return [
    {
      ...{ id: JSON.stringify(path), path, kind, choices, whenEmpty },
      label: names.join(" › ") || (json.title ?? whole),
      description: json.description,
      required: required && whenEmpty === undefined,
      usual: json.default,
    },
  ];
}

function kindOf({ type, items }: JsonSchema, choices: unknown[], required: boolean): Field["kind"] {
  // A box cannot be left unanswered.
  if (type === "boolean" && required) return "tick";
  if (choices.length > 0) return "choice";
  if (type === "string") return "text";
  if (type === "number" || type === "integer") return "number";
  const isOfText = typeof items === "object" && !Array.isArray(items) && items.type === "string";
  return type === "array" && isOfText ? "lines" : "json";
}

/** "orderId" and "order_id" are both "Order id". */
function inWords(key: string): string {
  const words = key
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_-]+/g, " ")
    .toLowerCase();
  return capitalise(words);
}

export interface Reading {
  value: unknown;
  /** By the id of their field. One that belongs to no field is under "". */
  problems: Map<string, string>;
}

export function readForm(shape: Shape, fields: readonly Field[], typed: Typed): Reading {
  const problems = new Map<string, string>();
  let value = skeletonOf(shape.json);
  for (const field of fields) {
    const own = readField(field, typed[field.id] ?? "");
    if (own.problem) problems.set(field.id, own.problem);
    else if (own.value !== undefined) value = withValue(value, field.path, own.value);
  }
  for (const { path, message } of schemaOf(shape).safeParse(value).error?.issues ?? []) {
    const shares = (field: Field) =>
      field.path.every((key, index) => index >= path.length || key === String(path[index]));
    const field = fields.find((each) => each.path.length <= path.length && shares(each));
    // A group of fields that is missing has been reported by its own.
    if (!field && fields.some((each) => shares(each) && problems.has(each.id))) continue;
    const where = path.slice(field?.path.length).join(".");
    if (!problems.has(field?.id ?? "")) problems.set(field?.id ?? "", `${where && `${where}: `}${message}.`);
  }
  return { value, problems };
}

/** The groups that must be there, even with all their fields left empty. */
function skeletonOf(json: JsonSchema | boolean | undefined): unknown {
  if (typeof json !== "object" || json.type !== "object") return undefined;
  const inner = (json.required ?? []).map((key) => [key, skeletonOf(json.properties?.[key])]);
  return Object.fromEntries(inner.filter(([, group]) => group !== undefined));
}

function readField(
  { kind, required, whenEmpty }: Field,
  text: string,
): { value?: unknown; problem?: string } {
  if (text.trim() === "") return required ? { problem: "Fill this in." } : { value: whenEmpty };
  if (kind === "text") return { value: text };
  if (kind === "lines") return { value: text.split("\n").filter((line) => line.trim() !== "") };
  if (kind === "number")
    return Number.isFinite(Number(text))
      ? { value: Number(text) }
      : { problem: "Give a number, such as 12.5." };
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { problem: "This is not JSON. Text goes in double quotes." };
  }
}

function withValue(around: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const own = new Map(Object.entries(around ?? {}));
  return Object.fromEntries(own.set(key, withValue(own.get(key), rest, value)));
}
