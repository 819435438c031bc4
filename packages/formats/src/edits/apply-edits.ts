import { diffArrays } from "diff";
import { endsInCode } from "../text/fenced-code.ts";

/** One of a model's edits. It quotes what it replaces, so that it can be checked against the text. */
export interface Edit {
  find: string;
  replace: string;
}

export interface Span {
  from: number;
  to: number;
}

const QUOTED = 70;

/**
 * Makes all of the edits or, with a sentence for the model on each that is wrong, none. Nothing outside the span can
 * change, and nor can a line that an edit only repeats.
 */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  within: Span = { from: 0, to: text.length },
): { text: string } | { problems: string[] } {
  const problems: string[] = [];
  const placed: (Span & { replace: string; name: string })[] = [];
  for (const [index, edit] of edits.entries()) {
    const name = `Edit ${index + 1}`;
    const found = place(text, edit, within);
    if (typeof found === "string")
      problems.push(`${name} (${JSON.stringify(edit.find.slice(0, QUOTED))}): ${found}`);
    else if (
      !placed.some(
        (each) => each.from === found.from && each.to === found.to && each.replace === found.replace,
      )
    )
      placed.push({ ...found, name });
  }

  let [edited, at, last] = ["", 0, ""];
  for (const { from, to, replace, name } of placed.sort((a, b) => a.from - b.from)) {
    if (from < at) problems.push(`${last} and ${name} overlap. Make them one edit.`);
    edited += text.slice(at, from) + replace;
    [at, last] = [to, name];
  }
  edited += text.slice(at);

  if (problems.length > 0) return { problems };
  if (edited.trim() === "") return { problems: ["The edits would leave nothing of the text."] };
  if (endsInCode(edited) && !endsInCode(text))
    return { problems: ["The edits would leave a code fence unclosed."] };
  return { text: edited };
}

function place(text: string, { find, replace }: Edit, within: Span): (Span & { replace: string }) | string {
  if (find.trim() === "")
    return '"find" is empty. To add text, find the line before it, and repeat that in "replace".';
  const everywhere = occurrences(text, find);
  if (everywhere.length === 0) return '"find" is not in the text. Copy it character for character.';

  const inside = everywhere.filter(({ from, to }) => from >= within.from && to <= within.to);
  const reaching = everywhere.filter(({ from, to }) => from < within.to && to > within.from);
  const [span, other] = inside.length > 0 ? inside : reaching;
  if (other) return '"find" is in the text more than once. Quote more of what is around it.';
  const outside = "it would change something outside the selection.";
  if (!span) return outside;

  const found = text.slice(span.from, span.to);
  const mended = replace === find ? found : withLinesOf(found, found === find ? replace : replace.trim());
  // An edit may quote its way past the selection, as long as it puts that part back as it was.
  const [head, tail] = [text.slice(span.from, within.from), text.slice(within.to, span.to)];
  const keepsBoth = mended.startsWith(head) && mended.slice(head.length).endsWith(tail);
  return keepsBoth ? { ...span, replace: mended } : outside;
}

/** What models cannot be relied on to copy: the kind of a quotation mark or a dash, and the amount of white space. */
function blurred(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑–—]/g, "-");
}

/** Where the words are exactly, or else where they are but for what models blur. */
function occurrences(text: string, words: string): Span[] {
  const exact = indexesOf(text, words).map((from) => ({ from, to: from + words.length }));
  if (exact.length > 0) return exact;

  const offsets: number[] = [];
  const squeezed = Array.from(blurred(text).matchAll(/\s+|\S/g), ({ 0: run, index }) => {
    offsets.push(index);
    return run.trim() || " ";
  }).join("");
  const wanted = blurred(words).trim().replace(/\s+/g, " ");
  return indexesOf(squeezed, wanted).map((at) => ({
    from: offsets[at] ?? 0,
    to: (offsets[at + wanted.length - 1] ?? 0) + 1,
  }));
}

function indexesOf(text: string, part: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(part); at >= 0 && part !== ""; at = text.indexOf(part, at + 1)) found.push(at);
  return found;
}

/** The passage that a person named. Of several, `near` picks the closest. */
export function findPassage(text: string, words: string, near?: number): Span | "absent" | "ambiguous" {
  const found = occurrences(text, words);
  if (found.length > 1 && near === undefined) return "ambiguous";
  const distance = ({ from }: Span) => Math.abs(from - (near ?? 0));
  return found.sort((a, b) => distance(a) - distance(b))[0] ?? "absent";
}

/** A line that comes back with only its trailing spaces or its quotation marks straightened was not meant to change. */
function withLinesOf(found: string, replace: string): string {
  const [old, fresh] = [found.split("\n"), replace.split("\n")];
  const likeness = (line: string) => blurred(line).trimEnd();
  // Unless that is all that the edit does, in which case it is the point of it.
  if (old.map(likeness).join("\n") === fresh.map(likeness).join("\n")) return replace;
  const restored = keeping(old, fresh, likeness);
  // The last line goes on in the text after it, so the space at its end is the edit's own.
  return [...restored.slice(0, -1), (restored.at(-1) ?? "").trimEnd() + /\s*$/.exec(fresh.at(-1) ?? "")].join(
    "\n",
  );
}

/** An edited text with the line ends and the byte-order mark of the file that it was read from, line by line. */
export function withLineEndsOf(file: Buffer, edited: string): string {
  // Without its zero bytes, UTF-16 shows its line ends too.
  const raw = file.toString("utf8").replaceAll("\0", "");
  const mark = raw.startsWith("\uFEFF") ? "\uFEFF" : "";
  const end = /\r\n?|\n/.exec(raw)?.[0] ?? "\n";
  const linesOf = (text: string) => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const [old, fresh] = [linesOf(raw.slice(mark.length)), linesOf(edited.replaceAll("\n", end))];
  return mark + keeping(old, fresh, (line) => line.replace(/\r\n?/, "\n")).join("");
}

/** The fresh lines, with the old one in place of each that is like it. */
function keeping(old: string[], fresh: string[], likeness: (line: string) => string): string[] {
  const lines: string[] = [];
  let at = 0;
  for (const { added, removed, count } of diffArrays(old.map(likeness), fresh.map(likeness))) {
    if (added) lines.push(...fresh.slice(lines.length, lines.length + count));
    else if (!removed) lines.push(...old.slice(at, at + count));
    if (!added) at += count;
  }
  return lines;
}
