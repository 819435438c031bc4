// In characters. The price shown before a start is worked out from the same figures.

/** The most source material that goes into one call. More than this is condensed first. */
export const MATERIAL_CHARACTERS = 80_000;
/** What one condensing call reads. */
export const PIECE_CHARACTERS = 40_000;
/** How much of the sources one lesson is shown. */
export const PASSAGE_CHARACTERS = 8_000;
