// In characters, for a model with room enough. The price shown before a start is worked out from the same figures.

/** The most source material that goes into one call. More than this is condensed first. */
export const MATERIAL_CHARACTERS = 80_000;
/** What one condensing call reads. */
export const PIECE_CHARACTERS = 40_000;
/** How much of the sources one lesson is shown. */
export const PASSAGE_CHARACTERS = 8_000;
export const SMALLEST_PIECE = 1_000;

/** In steps, so that a small change in the room does not have finished pieces condensed again. */
export function pieceSizeWithin(room: number): number {
  let size = PIECE_CHARACTERS;
  while (size > room && size * 0.75 >= SMALLEST_PIECE) size = Math.round(size * 0.75);
  return size;
}
