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
export type { Extracted, SourceFile } from "./extracted.ts";
export { indexPassages, type PassageIndex } from "./passages.ts";
export type { Figure } from "./readers/reading.ts";
export { SOURCE_FORMATS, type SourceKind, sourceFormat, sourceKind } from "./source-kind.ts";
