import { createHash } from "node:crypto";
import { splitText } from "./split-text.ts";

// A run and its price both go by this file. Sizes are in characters, for a model with room enough.

/** The most source material that goes into one call. More than this is condensed first. */
export const MATERIAL_CHARACTERS = 80_000;
/** What one condensing call reads. */
export const PIECE_CHARACTERS = 40_000;
/** How much of the sources one lesson is shown. */
export const PASSAGE_CHARACTERS = 8_000;
export const SMALLEST_PIECE = 1_000;
/** Notes shrink fivefold or more each pass, so only a model that hardly condenses gets this far. */
export const MOST_PASSES = 6;
/** The notes on a piece need the rest of the room. */
const PIECE_SHARE = 0.75;

export interface Source {
  path: string;
  text: string;
  /** What the same file gave before it was read again. */
  earlier?: string | undefined;
}

export function wholeOf(sources: readonly Source[]): string {
  return sources.map(({ path, text }) => `# ${path}\n\n${text}`).join("\n\n");
}

export function charactersIn(sources: readonly Source[]): number {
  return sources.reduce((total, { text }) => total + text.length, 0);
}

/** Enough to tell how many of their characters make a token. */
export function sampleOf(sources: readonly Source[]): string {
  return wholeOf(sources.slice(0, 50).map(({ path, text }) => ({ path, text: text.slice(0, 2_000) })));
}

export function needsCondensing(sources: readonly Source[], room: number): boolean {
  return charactersIn(sources) > MATERIAL_CHARACTERS || wholeOf(sources).length > room;
}

/** In steps, so that a small change in the room does not have finished pieces condensed again. */
export function pieceSizeWithin(room: number, largest = PIECE_CHARACTERS): number {
  let size = PIECE_CHARACTERS;
  while (size > Math.min(largest, room * PIECE_SHARE) && size * 0.75 >= SMALLEST_PIECE)
    size = Math.round(size * 0.75);
  return size;
}

/** What one condensing call reads. */
export interface Piece {
  /** The name of the step that condenses it. */
  step: string;
  source: string;
  part: number;
  parts: number;
  text: string;
  /** The sources that it is taken from. */
  paths: string[];
}

type IsPaid = (piece: Piece) => boolean;

/**
 * The first pass reads a large source in parts and small ones in packs. A later one reads all the notes of the pass
 * before. A small source whose notes are already paid for, as releases that did not pack bought them, stays alone.
 * And one that has been read again goes by its earlier text, if notes on that are paid for.
 */
export function piecesFor(sources: readonly Source[], pass: number, size: number, isPaid: IsPaid): Piece[] {
  const piecesWith = (keepsEarlier: (path: string) => boolean) => {
    const texts = sources.map(({ path, text, earlier = text }) => ({
      path,
      text: keepsEarlier(path) ? earlier : text,
    }));
    return cutAndPack(texts, pass, size, isPaid);
  };
  const wasReadAgain = sources.some(({ earlier }) => earlier !== undefined);
  const paid = wasReadAgain ? piecesWith(() => true).filter(isPaid) : [];
  const noted = new Set(paid.flatMap(({ paths }) => paths));
  return piecesWith((path) => noted.has(path));
}

function cutAndPack(sources: readonly Source[], pass: number, size: number, isPaid: IsPaid): Piece[] {
  const stepOf = (source: string, part: number | "pack") =>
    `condense:${pass}:${source}:${part}${size === PIECE_CHARACTERS ? "" : `:${size}`}`;
  const partsOf = ({ path, text }: Source): Piece[] =>
    splitText(text, size).map((text, index, all) => ({
      step: stepOf(path, index + 1),
      source: path,
      part: index + 1,
      parts: all.length,
      text,
      paths: [path],
    }));
  if (pass > 1) return partsOf({ path: `notes, round ${pass}`, text: wholeOf(sources) });

  const small = new Set(
    sources.filter(
      (source) =>
        packedLength(source) <= size / 3 && !isKeptWhole(source, size) && !partsOf(source).some(isPaid),
    ),
  );
  const packs = new Map(packsOf([...small], size).map((pack) => [pack[0], pack]));
  return sources.flatMap((first) => {
    if (!small.has(first)) return partsOf(first);
    const pack = packs.get(first);
    if (!pack) return [];
    const source = pack.length === 1 ? first.path : `${first.path} and ${pack.length - 1} more`;
    const paths = pack.map(({ path }) => path);
    return { step: stepOf(source, "pack"), source, part: 1, parts: 1, text: wholeOf(pack), paths };
  });
}

function packedLength(source: Source): number {
  return wholeOf([source]).length + "\n\n".length;
}

/**
 * A pack is between half full and full, and within that ends at the path with the lowest hash. So a source that is
 * added or edited moves the ends near it, where filling each pack to the brim would move every end after it.
 */
function packsOf(sources: readonly Source[], size: number): Source[][] {
  const items = sources.map((source) => ({
    length: packedLength(source),
    rank: createHash("sha256").update(source.path).digest("hex"),
  }));
  const packs: Source[][] = [];
  for (let start = 0; start < items.length; ) {
    let best = { end: start + 1, rank: "z" };
    let [next, filled] = [start, 0];
    for (let item = items[next]; item && filled + item.length <= size; item = items[next]) {
      [next, filled] = [next + 1, filled + item.length];
      if (filled >= size / 2 && item.rank < best.rank) best = { end: next, rank: item.rank };
    }
    const end = next === items.length ? next : best.end;
    packs.push(sources.slice(start, end));
    start = end;
  }
  return packs;
}

/** In a small context, notes on a few lines would be no shorter than the lines. */
export function isKeptWhole({ text }: { text: string }, size: number): boolean {
  return size < PIECE_CHARACTERS && text.length < SMALLEST_PIECE;
}
