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

/** The first pass reads each source on its own, and a later one reads all the notes of the pass before. */
export function piecesFor(sources: readonly Source[], pass: number, size: number) {
  const texts = pass === 1 ? sources : [{ path: `notes, round ${pass}`, text: wholeOf(sources) }];
  return texts.flatMap(({ path, text }) =>
    splitText(text, size).map((text, index, all) => ({
      source: path,
      part: index + 1,
      parts: all.length,
      text,
    })),
  );
}

export function stepOfPiece(
  { source, part }: { source: string; part: number },
  pass: number,
  size: number,
): string {
  return `condense:${pass}:${source}:${part}${size === PIECE_CHARACTERS ? "" : `:${size}`}`;
}

/** In a small context, notes on a few lines would be no shorter than the lines. */
export function isKeptWhole({ text }: { text: string }, size: number): boolean {
  return size < PIECE_CHARACTERS && text.length < SMALLEST_PIECE;
}
