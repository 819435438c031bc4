export {
  BLUEPRINT_PATH,
  type Blueprint,
  type Card,
  type CardChange,
  cardChangeSchema,
  type Form,
  moveSection,
  NO_BLUEPRINT,
} from "./blueprint.ts";
export { parseBlueprint, writeBlueprint } from "./blueprint-file.ts";
export { type Drawing, drawingSchema, drawingShape } from "./drawing.ts";
export { formNamedIn } from "./named-form.ts";
