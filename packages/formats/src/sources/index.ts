export {
  charactersIn,
  isKeptWhole,
  MATERIAL_CHARACTERS,
  MOST_PASSES,
  needsCondensing,
  PASSAGE_CHARACTERS,
  PIECE_CHARACTERS,
  pieceSizeWithin,
  piecesFor,
  SMALLEST_PIECE,
  type Source,
  sampleOf,
  stepOfPiece,
  wholeOf,
} from "./condensing.ts";
export { extractText } from "./extract-text.ts";
export { indexPassages, type PassageIndex } from "./passages.ts";
export { SOURCE_FORMATS, type SourceKind, sourceFormat, sourceKind } from "./source-kind.ts";
