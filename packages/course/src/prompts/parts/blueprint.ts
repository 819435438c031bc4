import type { Blueprint, Card } from "@dogear/formats/blueprint";
import type { CourseSetting } from "@dogear/formats/brief";
import type { LessonEntry } from "@dogear/formats/curriculum";
import { onceFor } from "@dogear/formats/text";
import { blueprintOf, cardsOf } from "../../model/blueprint.ts";
import type { Course } from "../../model/load-course.ts";
import { bullets, clip, delimit, paragraphs } from "./delimit.ts";
import { courseSystem } from "./setting.ts";

/** What one lesson is told of the blueprint. */
export interface Guide {
  shared: Shared;
  card: Card | undefined;
  /** Those of the lessons on either side of it. */
  previous: Card | undefined;
  next: Card | undefined;
}

/** The same object for all the lessons that share it, so that its text is made once and the provider caches it. */
interface Shared extends Pick<Blueprint, "example" | "conventions"> {
  lessons: { title: string; card: Card | undefined }[];
  /** Introduced before those lessons, in a course too large to list whole. */
  earlierTerms: string[];
}

/** A large course is shared out in blocks of lessons, each of which sees itself and the block on either side. */
const BLOCK = 12;
const [EXAMPLE_LENGTH, MAP_LENGTH, FIELD_LENGTH] = [5_000, 36_000, 3_000];
/** With less room than this, who teaches what is left to the neighbours' titles. */
const LEAST_SHARE_WITH_MAP = 0.35;

export function guidesFrom(
  { example, conventions }: Pick<Blueprint, "example" | "conventions">,
  entries: readonly LessonEntry[],
  cards: ReadonlyMap<LessonEntry, Card>,
): Map<LessonEntry, Guide> {
  if (cards.size === 0 && example === "" && conventions.length === 0) return new Map();
  const lessons = entries.map((entry) => ({ title: entry.title, card: cards.get(entry) }));
  const blocks: Shared[] = [];
  function sharedAt(index: number): Shared {
    const block = lessons.length <= 3 * BLOCK ? 1 : Math.max(1, Math.floor(index / BLOCK));
    const from = (block - 1) * BLOCK;
    blocks[block] ??= {
      example,
      conventions,
      lessons: lessons.slice(from, from + 3 * BLOCK),
      earlierTerms: lessons.slice(0, from).flatMap(({ card }) => Object.keys(card?.terms ?? {})),
    };
    return blocks[block];
  }
  return new Map(
    entries.map((entry, index) => {
      const [previous, card, next] = [-1, 0, 1].map((step) => lessons[index + step]?.card);
      return [entry, { shared: sharedAt(index), card, previous, next }];
    }),
  );
}

const guidesOf = onceFor((course: Course) =>
  guidesFrom(blueprintOf(course), course.entries, cardsOf(course)),
);

/** Undefined if the course has no blueprint. */
export function guideFor(course: Course, entry: LessonEntry | undefined): Guide | undefined {
  return entry && guidesOf(course).get(entry);
}

/** "Name: text", or a list under the name. Nothing, if there is nothing to say. */
export function field(name: string, value: string | readonly string[], longest = FIELD_LENGTH): string {
  if (value.length === 0) return "";
  const text = typeof value === "string" ? value : bullets(value);
  const isBlock = typeof value !== "string" || text.includes("\n");
  return `${name}:${isBlock ? "\n" : " "}${clip(text, longest)}`;
}

export const lines = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("\n");

export function termsOf(card: Pick<Card, "terms"> | undefined): string[] {
  return Object.entries(card?.terms ?? {}).map(([term, meaning]) => `${term}: ${meaning}`);
}

function describeShared({ example, conventions, lessons, earlierTerms }: Shared, share: number): string {
  const longest = Math.max(400, EXAMPLE_LENGTH * share);
  const each = (MAP_LENGTH * share ** 2) / Math.max(1, lessons.length);
  const map = lessons.map(({ title, card }) =>
    clip(
      lines(
        `## ${title}`,
        field("Teaches", card?.teaches ?? []),
        field("Introduces", termsOf(card)),
        field("Its own mistake", card?.mistake ?? "", 160),
        field("Its own analogy", card?.analogy ?? "", 100),
      ),
      Math.max(title.length + 10, each),
    ),
  );
  return paragraphs(
    "Each lesson of this course has a different writer, who sees no other lesson. So that the student meets one " +
      "course by one author, what the lessons share has been settled in a blueprint. Keep to its names, figures and " +
      "conventions exactly, and call each thing by its one term, never a synonym. The student never sees the " +
      "blueprint, so follow it without mentioning it or restating its conventions.",
    delimit(
      "course_blueprint",
      paragraphs(
        field("The running example", example, longest),
        field("Conventions", conventions, longest),
        field("Terms that earlier modules introduced", earlierTerms.slice(-300).join(", "), longest),
        ...(share >= LEAST_SHARE_WITH_MAP ? ["The lessons, in teaching order:", ...map] : []),
      ),
    ),
  );
}

const wholeShared = onceFor((shared: Shared) => describeShared(shared, 1));

export function sharedPart(guide: Guide | undefined, share = 1): string {
  if (!guide) return "";
  return share === 1 ? wholeShared(guide.shared) : describeShared(guide.shared, share);
}

/** The system text of a call that writes from the blueprint. Nothing in it is one lesson's own, so it caches. */
export function lessonSystem(setting: CourseSetting, guide: Guide | undefined, share = 1): string {
  return paragraphs(courseSystem(setting), sharedPart(guide, share));
}

/** All that a card says, in the order in which the lesson comes to it. */
export function cardText(card: Card, longest = FIELD_LENGTH): string {
  const say = (name: string, value: string | readonly string[]) => field(name, value, longest);
  return lines(
    say("Teaches", card.teaches),
    say("Introduces", termsOf(card)),
    say("First sentence", card.opening),
    say("Hook", card.hook),
    say("State before", card.before),
    say("Changes, in order", card.changes),
    say("Analogy", card.analogy),
    say("Likely mistake", card.mistake),
    say("Author's saying", card.phrase),
    say("Exercises", card.exercises),
    say("Reflection questions", card.reflection),
    say("Closing action", card.action),
    say("State after", card.after),
  );
}

const CARD_RULES = `The other writers rely on you to keep to this card:
- Teach all that it gives you, and nothing that the blueprint gives another lesson. Use what earlier lessons taught as known, with a clause of reminder at most, and never define their terms, explain their commands or give their warnings and asides again. Use no term or technique of a later lesson.
- Only the first lesson introduces the running example and gives the caveats that hold for the whole course. After it, the student knows the place, the people and that they are imagined: go on with the story, and do not set the scene again.
- The running example starts in exactly the state before, and after the closing action it is in exactly the state after. Make every listed change, in order, and no other that lasts. Whatever you show of it, such as an output, a total or a quotation, must be what the student would really see at that point. Claim nothing about their past, and add no person, figure or event to the example, that the card does not tell you. Anything else that you want them to try is a prediction or a thought experiment.
- Open with the first sentence, and build the hook from there. The analogy, the mistake, the exercises, the reflection questions and the closing action are yours alone: word them well, and add no others, since the obvious ones belong to other lessons. Put each exercise in the step where it can be done, and its answer after it. If the card has no analogy, use none, and let a table or a diagram do that work.
- Of the author's sayings and catchphrases, in the brief or the sources, use only the one on the card, once. If it has none, use none. That goes for any words that the description of the voice quotes, down to an interjection or the way a step begins: take their manner, and find words of your own. Likewise leave out the sources' analogies, stories and exercises that are not on the card.
- Every writer has these same instructions, so their wording would come out in every lesson. Make your sentences from this lesson's own matter, and use no stock formula to state the goal, place the student, reassure, bring in the mistake or its cure, pose a choice, introduce an answer, limit an analogy, pass between steps or close. Do not call a mistake tempting, easy or common: show it happening.
- If the card is wrong about a fact, write what is true, and still arrive at the state after.`;

/** With `writing` off it is only background, for a call that does not write the lesson. */
export function describeCard(guide: Guide | undefined, { writing = true, share = 1 } = {}): string {
  if (!guide?.card) return "";
  const { card, previous, next } = guide;
  const longest = Math.max(200, FIELD_LENGTH * share);
  const isSeam = previous?.after && card.before && previous.after !== card.before;
  return paragraphs(
    "This lesson's card in the blueprint:",
    delimit("lesson_card", cardText(card, longest)),
    share >= LEAST_SHARE_WITH_MAP &&
      delimit(
        "neighbour_cards",
        lines(
          field(
            "The student has just done this, so do not ask for it again",
            previous?.action ?? "",
            longest,
          ),
          isSeam &&
            field(
              "They come from this state. Where it differs from the state before, first show them how to get there",
              previous.after,
              longest,
            ),
          field("What comes next opens with this, so do not give it away", next?.hook ?? "", longest),
        ),
      ),
    writing && CARD_RULES,
  );
}
