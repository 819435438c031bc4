import { createHash } from "node:crypto";
import { normaliseText } from "../text/normalise-text.ts";
import { slugify } from "../text/words.ts";
import type { Source } from "./condensing.ts";
import { givingWay, splitText } from "./split-text.ts";

/** A part of a source's text. One after another, a source's sections are the whole of it. */
export interface Section {
  /** "04-changes.md#staging-area". It comes from the section itself, so an edit elsewhere in the file leaves it. */
  id: string;
  path: string;
  /** The heading that it is under, or else its opening words. */
  heading: string;
  /** "page 12", "slides 3–4", "00:12:30", or nothing. */
  place: string;
  text: string;
  /** If it begins inside a table, that table's two lines of header, which its rows mean nothing without. */
  columns: string;
  /** Where in the source's text it begins. */
  start: number;
  /** Of what it says, whatever its heading, its place and its line ends. */
  digest: string;
}

/** In characters. A longer part is cut into sections of at least a third of this. */
const LONGEST = 3_000;
const SHORTEST_CUT = LONGEST / 3;
/** A part that says less joins its neighbour. One with no heading is often just the end of a page's last sentence. */
const TINY = { headed: 80, unheaded: 300 };

const MARK = /^<!-- (page|slide|sheet|time) (.{1,200}?) -->[ \t\r]*$/;
const MARKS = new RegExp(MARK, "gm");
const HEADING = /^(#{1,6})[ \t]+(\S.{0,300})\r?$/;
const UNDERLINE = /^(?:={3,}|-{3,})[ \t\r]*$/;
const UNDERLINED = /^[\p{L}\p{N}][^:|]{0,79}(?<![.,;\r])\r?$/u;
const TABLE_HEADER = /^\|.*\n\|[ :|-]*-[ :|-]*\n/gm;
const FRONT_MATTER = /^---\r?\n(?=[\w-]+:)(.*?)\n---\r?\n/s;
const FENCE = /^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})(.*)/;

/** What lies between one heading, page, slide or sheet and the next. */
interface Part {
  start: number;
  end: number;
  heading: string;
  /** Of its own heading. 0 if it only goes on under an earlier one. */
  level: number;
  /** Where its lines of headings and marks are, which say nothing themselves. */
  labels: [start: number, end: number][];
  /** Where its paragraphs begin, but for code, which belongs with the words before it. */
  paragraphs: number[];
}

/** Splits a source at its headings, pages, slides and sheets, giving way to the event loop as it goes. */
export async function sectionsOf({ path, text }: Source): Promise<Section[]> {
  const giveWay = givingWay();
  const found: (Omit<Section, "id"> & { name: string; words: string })[] = [];
  let mark: Mark | undefined;
  let header = "";
  for (const part of joinTiny(await partsOf(text, giveWay))) {
    for (let start = part.start, end = start; start < part.end; start = end) {
      end = nextCut(text, part, start);
      const own = text.slice(start, end);
      const said = wordingOf(withoutLabels(text, part, start, end)) || wordingOf(own);
      const marks = marksIn(own, mark);
      mark = marks.at(-1);
      const columns = own.startsWith("|") && text.slice(start - 2, start) === "|\n" ? header : "";
      header = own.match(TABLE_HEADER)?.at(-1) ?? columns;
      if (!said) continue;
      const words = openingOf(said);
      const opens = start === part.start && part.level > 0 && part.heading !== "";
      found.push({
        path,
        heading: part.heading ? `${part.heading}${opens ? "" : " (continued)"}` : `${words}…`,
        place: placeOf(marks),
        text: own,
        columns,
        start,
        digest: hashOf(said).slice(0, 12),
        name: opens ? nameOf(part.heading) : "",
        words: nameOf(words),
      });
      await giveWay();
    }
  }

  const uses = new Map<string, number>();
  const use = (name: string) => uses.set(name, (uses.get(name) ?? 0) + 1).get(name);
  for (const { name } of found) use(name);
  const file = fileNameOf(path);
  return found.map(({ name, words, ...section }) => {
    const own = name && uses.get(name) === 1 ? name : [name, words].filter(Boolean).join("-");
    const count = use(`#${own}`);
    return { id: `${file}#${own}${count === 1 ? "" : `~${count}`}`, ...section };
  });
}

/** A text on one line, without its marks of place. */
export function wordingOf(text: string): string {
  return normaliseText(text.replace(MARKS, ""));
}

/** Line by line, because remark takes seconds for each megabyte and cannot give way. */
async function partsOf(text: string, giveWay: () => Promise<void>): Promise<Part[]> {
  let part: Part = { start: 0, end: text.length, heading: "", level: 0, labels: [], paragraphs: [] };
  const parts = [part];
  function begin(start: number, end: number, title?: string, level = 0): void {
    const heading = title === undefined ? part.heading : normaliseText(title.replace(/[*`\\]|\s#+\s*$/g, ""));
    part.end = start;
    part = { start, end: text.length, heading, level, labels: [[start, end]], paragraphs: [] };
    parts.push(part);
  }

  const [matter = "", fields = ""] = FRONT_MATTER.exec(text.slice(0, LONGEST)) ?? [];
  if (matter) begin(0, matter.length, /^title: *["']?(.*?)["']?\r?$/m.exec(fields)?.[1] ?? "", 1);

  let fence = "";
  let before = { line: "", start: 0, opens: false };
  for (let start = matter.length, count = 1; start < text.length; count++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const line = text.slice(start, end).replace(/\n$/, "");
    const [, kind] = MARK.exec(line) ?? [];
    const [, ticks = "", info = ""] = FENCE.exec(line) ?? [];
    const [, hashes = "", title] = HEADING.exec(line) ?? [];
    const opens = before.line.trim() === "" && line.trim() !== "";
    if (kind && kind !== "time") {
      fence = "";
      begin(start, end, kind === "page" ? undefined : "");
    } else if (fence) {
      if (ticks.startsWith(fence) && info.trim() === "") fence = "";
    } else if (ticks) fence = ticks;
    else if (title) begin(start, end, title, hashes.length);
    else if (before.opens && UNDERLINE.test(line) && UNDERLINED.test(before.line))
      begin(before.start, end, before.line, line.startsWith("=") ? 1 : 2);
    else if (
      kind ||
      (opens &&
        !MARK.test(
          text
            .slice(part.paragraphs.at(-1) ?? 0, start)
            .slice(0, 40)
            .trim(),
        ))
    )
      part.paragraphs.push(start);
    before = { line, start, opens };
    start = end;
    if (count % 1_000 === 0) await giveWay();
  }
  return parts;
}

/** A title, or the start of a page, joins what follows it. Anything else that is tiny joins what it follows. */
function joinTiny(parts: Part[]): Part[] {
  const joined: Part[] = [];
  let opening: Part | undefined;
  for (const [index, own] of parts.entries()) {
    const part = opening ? join(opening, own, sizeOf(opening) < BLANK || opening.level === 0) : own;
    const [last, next] = [joined.at(-1), parts[index + 1]];
    const size = sizeOf(part);
    const isTiny = size < (part.level > 0 ? TINY.headed : TINY.unheaded);
    const leadsOn =
      next && (size < BLANK || (part.level > 0 && (next.level > own.level || next.level === 0)));
    opening = isTiny && leadsOn && part.end - part.start < SHORTEST_CUT ? part : undefined;
    if (opening) continue;
    if (
      isTiny &&
      last &&
      last.end - last.start < (part.level > 0 || !part.heading ? SHORTEST_CUT : LONGEST - size)
    )
      join(last, part, false);
    else joined.push(part);
  }
  return joined;
}

/** No more than the line ends between two labels. */
const BLANK = 5;

function sizeOf({ start, end, labels }: Part): number {
  return labels.reduce((size, [from, to]) => size - (to - from) - 1, end - start);
}

function join(first: Part, second: Part, isNamedBySecond: boolean): Part {
  const { heading, level } = isNamedBySecond && second.level > 0 ? second : first;
  for (const label of second.labels) first.labels.push(label);
  for (const paragraph of second.paragraphs) first.paragraphs.push(paragraph);
  return Object.assign(first, {
    end: second.end,
    heading: heading || second.heading,
    level,
  });
}

/**
 * Of the places where a long part may be cut, the one whose next words have the lowest hash. Cuts by length would all
 * move when a sentence is added above them. These stay where they are, or are soon back in step.
 */
function nextCut(text: string, part: Part, start: number): number {
  if (part.end - start <= LONGEST) return part.end;
  const [earliest, latest] = [start + SHORTEST_CUT, Math.min(start + LONGEST, part.end - SHORTEST_CUT)];
  const { paragraphs } = part;
  paragraphs.splice(0, paragraphs.findIndex((at) => at >= earliest) >>> 0);
  const inReach = paragraphs.slice(0, paragraphs.findIndex((at) => at > latest) >>> 0);

  const window = text.slice(earliest, latest);
  const after = (boundary: RegExp) =>
    [...window.matchAll(boundary)].map(({ index, 0: { length } }) => earliest + index + length);
  const boundaries = [/\|\n(?=\|(?![ :|-]*-[ :|-]*\n))/g, /[.!?]\s+|[。！？]/g, /\n/g, / /g];
  const places = [() => inReach, ...boundaries.map((boundary) => () => after(boundary))];
  for (const find of places) {
    const ranked = find().map((at) => ({
      at,
      rank: hashOf(wordingOf(text.slice(at, at + 120)).slice(0, 40)),
    }));
    const [best] = ranked.sort((a, b) => (a.rank === b.rank ? b.at - a.at : a.rank < b.rank ? -1 : 1));
    if (best) return best.at;
  }
  return start + (splitText(text.slice(start, latest + 1), latest - start)[0]?.length ?? LONGEST);
}

function withoutLabels(text: string, { labels }: Part, start: number, end: number): string {
  let [said, from] = ["", start];
  for (const label of labels.filter(([at]) => at >= start && at < end)) {
    said += text.slice(from, label[0]);
    from = label[1];
  }
  return said + text.slice(from, end);
}

interface Mark {
  kind: string;
  value: string;
}

/** The marks that hold over a text: its own, after the one before it unless it opens with one. */
function marksIn(text: string, earlier: Mark | undefined): Mark[] {
  const own = [...text.matchAll(MARKS)];
  const marks = own.map(({ 1: kind = "", 2: value = "" }) => ({ kind, value }));
  return earlier && text.slice(0, own[0]?.index).trim() ? [earlier, ...marks] : marks;
}

function placeOf(marks: Mark[]): string {
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return "";
  if (first.kind === "time") return first.value;
  const isOne = first.value === last.value || first.kind !== last.kind;
  return isOne ? `${first.kind} ${first.value}` : `${first.kind}s ${first.value}–${last.value}`;
}

function openingOf(said: string): string {
  const plain = said.slice(0, 400).replace(/\]\([^)]*\)|[^\p{L}\p{N}\p{M}'’]+/gu, " ");
  return [...plain.trim().split(" ").slice(0, 5).join(" ")].slice(0, 32).join("");
}

const NAME_LENGTH = 36;

function nameOf(words: string): string {
  const slug = [...slugify(words)];
  if (slug.length <= NAME_LENGTH) return slug.join("");
  return slug
    .slice(0, NAME_LENGTH)
    .join("")
    .replace(/-[^-]*$/, "");
}

/** Finds the id of any section of these sources in a text. */
export function sectionIdsOf(paths: readonly string[]): RegExp {
  const files = paths.map((path) => fileNameOf(path).replaceAll(".", "\\."));
  const word = "[\\p{L}\\p{N}\\p{M}~-]";
  return new RegExp(`(?<!${word})(?:${files.join("|")})#${word}+`, "gu");
}

/** A name that has to be cut short ends in a hash, so that two long names stay two. */
function fileNameOf(path: string): string {
  const [, stem = "", ending = ""] = /^(?:sources\/)?(.*?)(\.\w{1,8})?$/is.exec(path) ?? [];
  const name = nameOf(stem);
  return `${name}${name === slugify(stem) ? "" : `-${hashOf(stem).slice(0, 4)}`}${ending.toLowerCase()}`;
}

function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
