import { storableText } from "@dogear/state";
import JSON5 from "json5";
import { type ZodType, z } from "zod";

/** Reads a value out of a reply. A near miss that can mean only one thing is not worth a second paid call. */
export function readValue<T>(reply: string, schema: ZodType<T>): { value: T } | { problem: string } {
  let problem: string | undefined;
  for (const json of objectsIn(storableText(reply))) {
    for (const reading of [json, withCamelCaseKeys(json), ...wrappedIn(json)]) {
      const parsed = schema.safeParse(reading);
      if (parsed.success) return { value: parsed.data };
      problem ??= z.prettifyError(parsed.error);
    }
  }
  return { problem: problem ?? "it was not valid JSON." };
}

/** Models put a code fence or a sentence around the object, and the sentence may have braces of its own. */
function* objectsIn(reply: string): Generator<unknown> {
  const outermost = reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1);
  const onOwnLines = /^\{(?:.*\}[ \t]*$|[\s\S]*?^\})/gm;
  for (const text of [outermost, ...(reply.match(onOwnLines) ?? []).reverse()]) {
    try {
      // JSON5 also takes a trailing comma, a comment, single quotes and a bare key.
      yield JSON5.parse(text.replace(STRING, mendString), (_, value) =>
        typeof value === "string" ? storableText(value) : value,
      );
    } catch {}
  }
}

const STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/g;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|[a-zA-Z]+|[\s\S])|[\n\r\u2028\u2029]/g;
const FORMULA = /\$[^$"]+\$|\\[([].{1,400}?\\[)\]]/gs;

/** TeX commands that begin as a JSON escape does. No text has a form feed, a backspace or a lone carriage return. */
const SURELY_TEX = /^\\(?:[bfr][a-zA-Z]+|times|theta|tfrac|text(?:bf|it|rm)|nabla|neq|nexists|notin)$/;
/** These are also a tab or a line break before a word, as in a script's "$1\ni=0". */
const MAYBE_TEX =
  /^\\(?:t(?:ext\w*|anh?|au|op?|ilde|riangle\w*|herefore|binom)|n(?:e|eg|u|i|ot|mid|leq|geq|ewline))$/;

/**
 * A model that writes `\frac` with one backslash means the command, and not a form feed before "rac". A backslash
 * that begins no escape stands for itself, and so does a raw line break.
 */
function mendString(literal: string): string {
  const formulas = Array.from(
    literal.matchAll(FORMULA),
    ({ index, 0: text }) => [index, index + text.length] as const,
  );
  return literal.replace(ESCAPE, (found, at: number) => {
    if (!found.startsWith("\\")) return `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`;
    const isInFormula = formulas.some(([from, to]) => from <= at && at < to);
    const [before = "", after = ""] = [literal[at - 1], literal[at + found.length]];
    const standsAsTex = after === "{" || /[ $({]/.test(before) || (isInFormula && /[ \d\\]/.test(after));
    const isTex = SURELY_TEX.test(found) || (MAYBE_TEX.test(found) && standsAsTex);
    const isEscape = /^\\(?:["'\\/bfnrt]|u[\da-fA-F]{4})/.test(found);
    return isTex || !isEscape ? `\\${found.replace("\n", "\\n")}` : found;
  });
}

function withCamelCaseKeys(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(withCamelCaseKeys);
  if (typeof json !== "object" || json === null) return json;
  const camelCase = (key: string) =>
    key
      .replace(/[_ -]+(\w)/g, (_, letter: string) => letter.toUpperCase())
      .replace(/^\w/, (first) => first.toLowerCase());
  return Object.fromEntries(
    Object.entries(json).map(([key, value]) => [camelCase(key), withCamelCaseKeys(value)]),
  );
}

/** As in `{"quiz": {…}}`. */
function wrappedIn(json: unknown): unknown[] {
  const values = Object.values(json ?? {});
  return values.length === 1 ? [values[0], withCamelCaseKeys(values[0])] : [];
}
