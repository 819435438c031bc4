import { type Blueprint, type Card, type Form, formNamedIn, NO_BLUEPRINT } from "@dogear/formats/blueprint";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { joinKey, normaliseText, onceFor, pairUp } from "@dogear/formats/text";
import { isSimulated, type Model } from "@dogear/llm";
import { digest } from "@dogear/state";
import { briefInputs, entryDigest } from "./inputs.ts";
import type { Course } from "./load-course.ts";
import { type LessonSlot, pairLessons } from "./pair-lessons.ts";

// Which card is whose, and which are a person's. A card's seal holds short digests of its lesson's document, of what
// it was drawn from, and of its text and its sources as they were drawn. It is in the file, so it lasts through
// exports, forks and restores. A card that a person wrote has none, and so counts as edited.

const mark = (value: unknown) => digest(value).slice(0, 8);
const DEMO = "demo";

function readSeal({ seal }: { seal: string }) {
  const [owner, basis, text, sources, demo] = seal.split("-");
  return { owner, basis, text, sources, byDemo: demo === DEMO };
}

/** However it is wrapped or indented. */
const wordsMark = (value: unknown) =>
  mark(JSON.stringify(value, (_, each) => (typeof each === "string" ? normaliseText(each) : each)));

/** What a card tells its lesson's writer. Its sources are judged by their content, apart from this. */
export function textOfCard({ lesson, title, sections, figures, seal, ...text }: Card) {
  return text;
}

const textMark = onceFor((card: Card) => wordsMark(Object.entries(textOfCard(card)).sort()));
const sourcesMark = ({ sections, figures }: Card) => mark([sections, figures]);
const sharedMark = ({ example, conventions }: Blueprint) => wordsMark([example, conventions]);
const basisMark = ({ setting }: Course, entry: LessonEntry) =>
  mark([entryDigest(entry), briefInputs(setting)]);

export const isEdited = (card: Card) => readSeal(card).text !== textMark(card);
export const movedByHand = (card: Card) => readSeal(card).sources !== sourcesMark(card);
/** Tells one drawing of a card from another that shared out the sections otherwise. */
export const sharingOf = (card: Card) => readSeal(card).sources ?? "";
export const isByDemo = (card: Card) => readSeal(card).byDemo && !isEdited(card);

/** The model drew it for an entry or a brief that has changed since, and nobody has edited it. */
export function isOutdated(course: Course, entry: LessonEntry, card: Card): boolean {
  return !isEdited(card) && readSeal(card).basis !== basisMark(course, entry);
}

/** A card as the model has just drawn it. */
export function sealCard(course: Course, slot: LessonSlot, card: Card, { demo }: { demo: boolean }): Card {
  const marks = [mark(slot.documentId), basisMark(course, slot.entry), textMark(card), sourcesMark(card)];
  return { ...card, seal: [...marks, ...(demo ? [DEMO] : [])].join("-") };
}

/** The card with only some of its sections and figures, as if it had been drawn so. */
export function withSourcesKept(card: Card, isKept: (named: string) => boolean): Card {
  const next = { ...card, sections: card.sections.filter(isKept), figures: card.figures.filter(isKept) };
  return { ...next, seal: card.seal.replace(sourcesMark(card), sourcesMark(next)) };
}

export function sealShared(blueprint: Blueprint, { demo }: { demo: boolean }): Blueprint {
  return { ...blueprint, seal: [sharedMark(blueprint), ...(demo ? [DEMO] : [])].join("-") };
}

/** A person has written or changed the running example or the conventions. */
export function isSharedEdited(blueprint: Blueprint): boolean {
  return (
    sharedMark(blueprint) !== sharedMark(NO_BLUEPRINT) && !blueprint.seal.startsWith(sharedMark(blueprint))
  );
}

export function blueprintOf(course: Course): Blueprint {
  const { good, notForLearners = [] } = course.blueprint;
  return good?.parsed ?? { ...NO_BLUEPRINT, notForLearners };
}

/** The model that last tried to draw the cards that are missing, and could not. */
export function beyondModel({ blueprint }: Course): string | undefined {
  return blueprint.good?.revision.provenance.notes.beyond;
}

interface Clues {
  owner: string | undefined;
  /** For a lesson, those that it had when the curriculum was last confirmed, which is when the cards were labelled. */
  formerTitle: string | undefined;
  formerNumber: string | undefined;
  title: string | undefined;
  number: string | undefined;
  bareNumber: string | undefined;
}

const KEYS: ((clues: Clues) => string | undefined)[] = [
  // A card that a person has copied for another lesson still has the seal of the first.
  ({ owner, title }) => joinKey(owner, title),
  ({ owner, formerTitle }) => joinKey(owner, formerTitle),
  ({ owner }) => owner,
  ({ formerTitle, formerNumber }) => joinKey(formerTitle, formerNumber),
  ({ title, number }) => joinKey(title, number),
  ({ formerTitle }) => formerTitle,
  ({ title }) => title,
  // A number alone never gives a lesson the card of another title.
  ({ bareNumber }) => bareNumber,
];

/** Each lesson's card, if it has one. */
export const cardsOf = onceFor((course: Course): Map<LessonEntry, Card> => {
  const { cards } = blueprintOf(course);
  if (cards.length === 0) return new Map();
  const lessons = pairLessons(course).slots.map(({ entry, documentId, confirmed }): [LessonEntry, Clues] => {
    const former = { formerTitle: confirmed?.title, formerNumber: confirmed?.id };
    return [
      entry,
      { owner: mark(documentId), ...former, title: entry.title, number: entry.id, bareNumber: entry.id },
    ];
  });
  const labelled = cards.map((card): [Card, Clues] => {
    const [title, number] = [normaliseText(card.title) || undefined, card.lesson];
    const labels = { title, number, formerTitle: title, formerNumber: number };
    return [card, { owner: readSeal(card).owner, ...labels, bareNumber: title ? undefined : number }];
  });
  return pairUp(lessons, labelled, KEYS);
});

export function cardOf(course: Course, entry: LessonEntry): Card | undefined {
  return cardsOf(course).get(entry);
}

/** The cards whose lessons have left the curriculum. */
export function strayCards(course: Course): Card[] {
  const placed = new Set(cardsOf(course).values());
  return blueprintOf(course).cards.filter((card) => !placed.has(card));
}

/** These cards with their lessons' numbers and titles of today, in teaching order. */
export function inOrder(course: Course, cards: ReadonlyMap<LessonEntry, Card>): Card[] {
  return course.entries.flatMap((entry) => {
    const card = cards.get(entry);
    return card ? [{ ...card, lesson: entry.id, title: entry.title }] : [];
  });
}

/** The curriculum has the last word. */
export function chosenForm(entry: LessonEntry, card: Card | undefined): Form {
  return formNamedIn(entry) ?? card?.form ?? "concept";
}

/** Of the lesson with this number. */
export function formOf(course: Course, id: string | undefined): Form {
  const entry = course.entries.find((each) => each.id === id);
  return entry ? chosenForm(entry, cardOf(course, entry)) : "concept";
}

/**
 * A lesson is bound to its card only once a person has edited it. So a card that the model draws, before the lesson
 * or after it, changes no fingerprint and makes nothing stale.
 */
export function cardInput(card: Card | undefined): { card?: string } {
  return card && isEdited(card) ? { card: `${readSeal(card).text ?? ""}:${textMark(card)}` } : {};
}

/** Whether a lesson was written from an edit of this card that has since been taken back. */
export function isEditUndone(card: Card | undefined, recorded: string | undefined): boolean {
  return card !== undefined && !isEdited(card) && recorded?.startsWith(`${textMark(card)}:`) === true;
}

export function withBlueprint(course: Course, parsed: Blueprint): Course {
  const { good } = course.blueprint;
  return good ? { ...course, blueprint: { ...course.blueprint, good: { ...good, parsed } } } : course;
}

/** A real model is never guided by what the demo made up. */
export function asShownTo(model: Model, course: Course): Course {
  if (isSimulated(model)) return course;
  const blueprint = blueprintOf(course);
  const madeUp = blueprint.seal.endsWith(DEMO) && !isSharedEdited(blueprint);
  if (!madeUp && !blueprint.cards.some(isByDemo)) return course;
  const cards = blueprint.cards.filter((card) => !isByDemo(card));
  return withBlueprint(course, { ...blueprint, ...(madeUp && { example: "", conventions: [] }), cards });
}
