import { z } from "zod";

export const BLUEPRINT_PATH = "blueprint.yaml";

export const FORMS = ["concept", "lab", "procedure", "case"] as const;
export type Form = (typeof FORMS)[number];

/** In YAML a key with nothing after it is an empty text, whatever belongs there. */
const orEmpty = <Value extends z.ZodType>(value: Value, empty: unknown) =>
  z.preprocess((given) => (given === undefined || given === "" ? empty : given), value);

const text = z.string("it should be text. If it has a colon, put it in quotes").trim().default("");
const list = z.preprocess(
  (given) => (typeof given === "string" ? [given] : (given ?? [])),
  z.array(text, 'it should be a list, with "- " before each item').transform((all) => all.filter(Boolean)),
);

/** The keys are in the order of the file. */
export const cardSchema = z.strictObject(
  {
    /** Its lesson's number and title when the file was last written. They are for people: `seal` says whose it is. */
    lesson: text,
    title: text,
    form: orEmpty(
      text
        .transform((form) => form.toLowerCase())
        .pipe(z.enum(FORMS, `it should be one of ${FORMS.join(", ")}`)),
      "concept",
    ),
    /** What it alone teaches. */
    teaches: list,
    /** Those that it introduces, each with its meaning. */
    terms: orEmpty(z.record(z.string(), text, 'it should be lines of "term: meaning"'), {}),
    /** The running example's state, and all that happens to it in between. */
    before: text,
    changes: list,
    after: text,
    /** The lesson's first sentence. */
    opening: text,
    hook: text,
    analogy: text,
    mistake: text,
    /** The one of the author's own sayings that it may use. */
    phrase: text,
    exercises: list,
    reflection: list,
    action: text,
    /** The ids of the source sections that it draws on, and the paths of its figures. */
    sections: list,
    figures: list,
    seal: text,
  },
  'each card should begin with "- lesson:"',
);
export type Card = z.infer<typeof cardSchema>;

const typed = z.string().trim().max(20_000);
const items = z.array(typed).max(100);

/** What a person can change of a card from a form. */
export const cardChangeSchema = z.object({
  form: z.enum(FORMS).exactOptional(),
  terms: z.record(typed.min(1), typed).exactOptional(),
  ...same(["teaches", "changes", "exercises", "reflection"], items.exactOptional()),
  ...same(
    ["before", "after", "opening", "hook", "analogy", "mistake", "phrase", "action"],
    typed.exactOptional(),
  ),
});
export type CardChange = z.infer<typeof cardChangeSchema>;

function same<Key extends keyof Card, Value>(keys: Key[], value: Value) {
  return Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
}

export const blueprintSchema = z.strictObject(
  {
    example: text,
    conventions: list,
    /** What the material covers and no lesson does. */
    leftOut: list,
    /** The ids of source sections that a person has set aside. */
    notForLearners: list,
    seal: text,
    cards: orEmpty(z.array(cardSchema, 'it should be a list, with "- lesson:" before each card'), []),
  },
  'it should have "example:", "conventions:" and "cards:"',
);
export type Blueprint = z.infer<typeof blueprintSchema>;

export const NO_BLUEPRINT: Blueprint = blueprintSchema.parse({});

/** Gives a source section to one lesson's card, sets it aside, or takes it from everywhere. */
export function moveSection(
  blueprint: Blueprint,
  id: string,
  to: Card | "not-for-learners" | "nowhere",
): Blueprint {
  const placed = (ids: string[], here: boolean) =>
    here ? [...new Set([...ids, id])] : ids.filter((each) => each !== id);
  return {
    ...blueprint,
    notForLearners: placed(blueprint.notForLearners, to === "not-for-learners"),
    cards: blueprint.cards.map((card) => ({ ...card, sections: placed(card.sections, card === to) })),
  };
}
