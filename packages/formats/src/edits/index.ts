export { applyEdits, type Edit, findPassage, type Span, withLineEndsOf } from "./apply-edits.ts";
export { applyChanges, type Change, changedLines, changesBetween, countChangedWords } from "./changes.ts";
