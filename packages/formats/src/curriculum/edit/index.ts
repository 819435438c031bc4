export { editCurriculum, outlineOf } from "./edit-curriculum.ts";
export { nameOutline } from "./name-outline.ts";
export { type OutlineEdit, outlineEditSchema } from "./outline-edit.ts";
export { addDetails, copyEntry } from "./restore-entry.ts";
