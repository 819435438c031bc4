export {
  charactersIn,
  isKeptWhole,
  MATERIAL_CHARACTERS,
  MOST_PASSES,
  needsCondensing,
  PASSAGE_CHARACTERS,
  PIECE_CHARACTERS,
  type Piece,
  pieceSizeWithin,
  piecesFor,
  SMALLEST_PIECE,
  type Source,
  sampleOf,
  wholeOf,
} from "./condensing.ts";
export { extractText } from "./extract-text.ts";
export type { Extracted } from "./extracted.ts";
export { claimsInHeadings, followSections, isOnlyRecut } from "./follow-sections.ts";
export {
  bestPartOf,
  openLikenessSearch,
  openSearch,
  type Search,
  thatFit,
} from "./passages.ts";
export type { Figure, SourceFile } from "./readers/reading.ts";
export { type Section, sectionIdsOf, sectionsOf, wordingOf } from "./sections.ts";
export {
  countsAsMaterial,
  type SourceKind,
  sourceFormat,
  sourceKind,
  whyNotMaterial,
  whyUnread,
} from "./source-kind.ts";
export { givingWay, splitText } from "./split-text.ts";
