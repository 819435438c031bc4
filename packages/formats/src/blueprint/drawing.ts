import { type ZodType, z } from "zod";
import { type Blueprint, type Card, FORMS } from "./blueprint.ts";

// Part of a blueprint as a model draws it: the shape that it is kept to, and how its near misses are read.

export interface Drawing extends Pick<Blueprint, "example" | "conventions" | "leftOut"> {
  /** One for each lesson that was asked for, in order. An empty `before` is the state that the lesson before it left. */
  cards: Omit<Card, "lesson" | "title" | "seal">[];
}

const line = (longest: number) => z.string().max(longest);
const lines = (most: number, longest: number) => z.array(line(longest)).max(most);

export function drawingShape(cards: number, { shared }: { shared: boolean }): ZodType {
  const card = z.object({
    title: line(300),
    form: z.enum(FORMS),
    teaches: lines(8, 400),
    terms: z.array(z.object({ term: line(100), meaning: line(400) })).max(10),
    sections: lines(60, 100),
    figures: lines(10, 100),
    before: line(1_900),
    changes: lines(20, 600),
    hook: line(600),
    opening: line(300),
    analogy: line(500),
    mistake: line(500),
    phrase: line(200),
    exercises: lines(4, 700),
    reflection: lines(3, 300),
    action: line(600),
    after: line(1_900),
  });
  return z.object({
    ...(shared && { example: line(1_900), conventions: lines(20, 400) }),
    cards: z.array(card).length(cards),
    ...(shared && { leftOut: lines(30, 300) }),
  });
}

const scalar = z.union([z.string(), z.number().transform(String)]);
const list = z
  .union([z.array(scalar), scalar.transform((one) => [one])])
  .nullish()
  .transform((all) => (all ?? []).map((each) => each.trim()).filter(Boolean));
const text = list.transform((all) => all.join("\n"));

const terms = z
  .union([
    z
      .array(z.object({ term: text, meaning: text }))
      .transform((all) => all.map(({ term, meaning }) => [term, meaning] as const)),
    z.record(z.string(), text).transform((all) => Object.entries(all)),
  ])
  .nullish()
  .transform((pairs) => Object.fromEntries((pairs ?? []).filter(([term]) => term.trim())));

const drawnCard = z.object({
  form: z.string().toLowerCase().pipe(z.enum(FORMS)).catch("concept"),
  teaches: list.refine((all) => all.length > 0, "Say what the lesson teaches."),
  terms,
  before: text,
  changes: list,
  after: text,
  opening: text,
  hook: text,
  analogy: text,
  mistake: text,
  phrase: text,
  exercises: list,
  reflection: list,
  action: text,
  sections: list,
  figures: list,
});

export function drawingSchema(cards: number): ZodType<Drawing> {
  return z.object({
    example: text,
    conventions: list,
    leftOut: list,
    cards: z
      .array(drawnCard)
      .length(cards, `Give exactly ${cards} cards, one for each lesson that was asked for.`),
  });
}
