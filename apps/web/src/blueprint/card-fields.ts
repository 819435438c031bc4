import type { Inputs } from "@dogear/api";
import type { OpenDocument } from "@/document/open-document.ts";

export type Blueprint = NonNullable<OpenDocument["blueprint"]>;
export type Card = NonNullable<Blueprint["lessons"][number]["card"]>;
export type CardChange = Inputs["document"]["saveCard"]["card"];

export const FORMS: Record<Card["form"], string> = {
  concept: "Concept",
  lab: "Hands-on lab",
  procedure: "Procedure",
  case: "Case",
};

/** In the order in which a lesson comes to them. */
export const FIELDS = [
  ["teaches", "Teaches"],
  ["terms", "Introduces"],
  ["opening", "First sentence"],
  ["hook", "Hook"],
  ["before", "The example before"],
  ["changes", "What happens to it"],
  ["analogy", "Analogy"],
  ["mistake", "Likely mistake"],
  ["phrase", "Your saying"],
  ["exercises", "Exercises"],
  ["reflection", "Reflection"],
  ["action", "Closing action"],
  ["after", "The example after"],
] as const satisfies [keyof Card & keyof CardChange, string][];
export type Field = (typeof FIELDS)[number][0];

/** A text, or the items of a list. */
export function shown(card: Card, field: Field): string | string[] {
  return field === "terms" ? Object.entries(card.terms).map((pair) => pair.join(": ")) : card[field];
}

/** An item may have several lines, so an empty line parts one from the next. */
export function asTyped(card: Card, field: Field): string {
  return [shown(card, field)].flat().join("\n\n");
}

/** Only what was retyped, so that the rest stays to the letter. */
export function changeOf(card: Card, typed: Partial<Record<Field, string>>): CardChange {
  const changes = FIELDS.flatMap(([field]) => {
    const text = typed[field];
    if (text === undefined || text === asTyped(card, field)) return [];
    if (typeof card[field] === "string") return [[field, text]];
    const items = text.split(/\n\s*\n/).filter((item) => item.trim());
    if (field !== "terms") return [[field, items]];
    const pairs = items
      .map((item) => item.split(/:\s+/))
      .map(([term = "", ...meaning]) => [term.trim(), meaning.join(": ")]);
    return [[field, Object.fromEntries(pairs)]];
  });
  return Object.fromEntries(changes);
}
