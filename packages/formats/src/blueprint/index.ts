export {
  BLUEPRINT_PATH,
  type Blueprint,
  type Card,
  FORMS,
  type Form,
  moveSection,
  NO_BLUEPRINT,
} from "./blueprint.ts";
export { parseBlueprint, tryBlueprint, writeBlueprint } from "./blueprint-file.ts";
export { type Drawing, drawingSchema, drawingShape } from "./drawing.ts";
export { formNamedIn } from "./named-form.ts";
