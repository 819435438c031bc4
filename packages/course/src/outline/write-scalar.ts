import { isScalar, type Node, parseDocument } from "yaml";
import type { Source } from "./source.ts";

export const FLOW_MARKS = /[,[\]{}]/;

/** Text in the quotes of `like`, or in double quotes where it would otherwise be read as anything but itself. */
export function writeText(source: Source, text: string, like: Node | undefined, inFlow?: boolean): string {
  const type = isScalar(like) ? like.type : "PLAIN";
  if (type === "QUOTE_SINGLE") return `'${text.replaceAll("'", "''")}'`;
  const breaksFlow = (inFlow ?? (like === undefined || source.isInFlow(like))) && FLOW_MARKS.test(text);
  return type === "QUOTE_DOUBLE" || breaksFlow || !isPlain(text) ? JSON.stringify(text) : text;
}

/** Like `writeText`, except that a number stays bare where `like` is. */
export function writeValue(source: Source, value: string, like: Node | undefined): string {
  const isBare = isScalar(like) ? like.type === "PLAIN" : !value.includes(".");
  return isBare && /^\d[\d.]*$/.test(value) ? value : writeText(source, value, like);
}

export function setText(source: Source, node: Node, text: string): void {
  const written = source.written(node);
  const header = written.match(/^[|>].*\n\s*/)?.[0];
  const start = source.start(node) + (header?.length ?? 0);
  source.replace(start, source.end(node), header ? text : writeText(source, text, node));
}

export function setValue(source: Source, node: Node, value: string): void {
  source.replace(source.start(node), source.end(node), writeValue(source, value, node));
}

// Other tools may read the file as YAML 1.1, where `No` is false and `1:30` is ninety.
function isPlain(text: string): boolean {
  return (["1.1", "1.2"] as const).every((version) => {
    const { contents, errors } = parseDocument(text, { version });
    return (
      errors.length === 0 && isScalar(contents) && contents.value === text && !/^(<<|=|```.*)$/.test(text)
    );
  });
}
