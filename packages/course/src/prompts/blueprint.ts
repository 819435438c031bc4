import {
  type Blueprint,
  type Card,
  type Drawing,
  drawingSchema,
  drawingShape,
} from "@dogear/formats/blueprint";
import type { CourseSetting } from "@dogear/formats/brief";
import type { LessonEntry, Module } from "@dogear/formats/curriculum";
import type { Model, StructuredPrompt } from "@dogear/llm";
import { stringify } from "yaml";
import { cardText, field, lines, termsOf } from "./parts/blueprint.ts";
import { clip, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { courseSystem, scalable } from "./parts/setting.ts";
import { simulateBlueprint } from "./simulated/blueprint.ts";

export interface BlueprintRequest {
  modules: readonly Module[];
  entries: readonly LessonEntry[];
  /** The lessons to draw cards for, in teaching order, each with its text if that is written and stays. */
  batch: readonly { entry: LessonEntry; text: string | undefined }[];
  /** What is settled already. With no `shared`, this call settles that too. */
  shared: Pick<Blueprint, "example" | "conventions"> | undefined;
  cards: ReadonlyMap<LessonEntry, Card>;
  /** The sources, with the id of each section. */
  material: string;
}

/** What a strong model wrote, in two courses of six lessons. */
export const TOKENS_PER_CARD = 1_400;
export const SHARED_TOKENS = 1_200;
/** All in characters. */
const [OUTLINE_LENGTH, SETTLED_LENGTH, ENTRY_LENGTH, LESSON_LENGTH] = [30_000, 50_000, 3_000, 16_000];
const [LEAST_MATERIAL, MOST_MATERIAL] = [3_000, 200_000];

const AIM = `Each lesson will be written at the same moment by a different writer, who sees the shared part of this blueprint, the list of what each lesson teaches, their own card and their own source sections, and no other lesson. Whatever you leave open, each of them will settle differently, and whatever you do not hand out, all of them will reach for. So decide everything that two lessons could disagree about, and give to one lesson alone everything that two might both do. Be specific: write the decision itself, never advice about making it.`;

const SHARED_FIELDS = `The shared part:
- "example": the one running example that the whole course builds on, with every name, place, quantity and starting fact fixed. Take the author's if the material has one. In a subject with nothing to build, it is one continuing case, with its people and its facts. Say only what is true before the first lesson.
- "conventions": up to twelve decisions that every writer must make alike: what the student has at hand, tools and their versions, which of several equivalent methods or spellings is used, units, how things to do and their results are shown, facts on which the sources disagree, the exact wording of the headings for goal, position, steps, reflection, review and the 2-minute action, and the exact Markdown that labels an exercise and its answer. A convention settles a form or a fact, and is never something to say: whatever it tells the writers to mention, call, stress or accept, the student will read in every lesson, in the same words. So a caveat or reminder that holds for the whole course, and the introduction of the running example, with any remark that it is imagined, are points on the first card alone.
- "leftOut": each topic in the material that no lesson of the outline will teach, with the reason in a few words.`;

const CARD_FIELDS = `Each card:
- "form": "concept" to understand an idea, "lab" to learn by doing and observing, "procedure" for a task that must be done in a set order, or "case" to practise judgement on one situation. If the entry names one, use it.
- "teaches": what this lesson alone teaches, as two to six specific points that cover its entry. No point is on two cards, and nothing is needed before the lesson that teaches it. A warning, tip or aside that would suit several lessons is a point too, even a small one, such as what a helper command does or that a value will differ for the student: give it to the first. The course's last lesson also closes it, by returning to the first hook and naming a next step.
- "terms": the terms that it introduces, each with a one-sentence meaning. One term for each thing, on the card of the first lesson that needs it, and on no other.
- "sections": the ids, copied exactly, of the material's sections that it draws on. A writer sees only these, so give every section that teaches something within this lesson's ground, with its steps, warnings and exercises. A section that continues another, such as the rest of a walkthrough or the solution of an exercise, goes with it. Giving a section does not oblige its writer to teach all of it, so when in doubt give it, and hold back only what is outside every lesson's ground. Each goes to the one lesson that it serves best, and to a second only if both need it. "figures": the paths of the material's figures that it should show, each in one lesson only.
- "before": leave it "" when the example is as the lesson before left it, which is the rule. Give it for the course's first lesson.
- "changes": everything that happens to the example in this lesson, in order, with the exact names, values, wording or commands. Include what the mistake, the exercises and the closing action do to it, and each new fact that the lesson tells of a case. Fix here any made-up value that a later lesson shows again, such as an id, a date or a total. Where a step uses what an earlier lesson taught, write "(known)" after it, so that it is done and not explained again. It must all fit in one sitting.
- "hook": the situation or puzzle that opens it, which is true of the example at that point and is no other lesson's trouble or discovery in new words. "opening": its first sentence, word for word. No two lessons begin with the same words or the same device: vary among a scene, a question, a result, a remark, a number, and let no two hooks rest on the same feeling.
- "analogy": one, from a field that no other card uses, or "" if the lesson is clearer without. Each analogy and story in the material goes to one lesson at most.
- "mistake": the one likely mistake that it shows, and no other lesson does, with how it is shown. Vary that too: the student makes it on purpose, someone in the example makes it, a flawed sample is there to be corrected, two versions stand side by side, or a plain warning comes first.
- "phrase": one of the author's own sayings, catchphrases or interjections, if the brief or the material has one that is true and natural at some point of this lesson, else "". A sentence that is only quoted as a sample of the voice is none. Each goes to one lesson only.
- "exercises": one or two, each with its answer, that can be finished from the state at that point with only what has been taught. Vary the kind from lesson to lesson.
- "reflection": two open questions, word for word, unlike any other card's in both subject and pattern.
- "action": the closing action, which takes two minutes and is not one of the exercises or another lesson's action over again.
- "after": the example's complete state once the closing action is done: everything that exists, with its exact content, values and history, and where the student is. The next writer is told nothing else of the past, so never write "as before" or "unchanged". Work it out by going through the changes one by one. Anything that is optional or the student's own choice must leave this state alone.

Refer to a lesson by its idea and never by number or place, since lessons get reordered. Before you answer, follow the cards in order as a student would, and mend any step that needs something which is not there yet, and anything that comes twice.`;

const CARD_SHAPE = `{"title": "…", "form": "concept", "teaches": ["…"], "terms": [{"term": "…", "meaning": "…"}], "sections": ["…"], "figures": [], "before": "", "changes": ["…"], "hook": "…", "opening": "…", "analogy": "…", "mistake": "…", "phrase": "", "exercises": ["…"], "reflection": ["…", "…"], "action": "…", "after": "…"}`;

export function blueprintPrompt(
  setting: CourseSetting,
  request: BlueprintRequest,
): StructuredPrompt<Drawing> {
  return scalable(setting, (setting, share) => ask(setting, request, share));
}

/**
 * How many characters of material a call is shown, given the `room` beside its prompt. Undefined if the model has
 * no room for so many cards at once.
 */
export function materialRoom(
  prompt: { expectedTokens: number },
  room: number,
  model: Model,
): number | undefined {
  const fits = room >= LEAST_MATERIAL && prompt.expectedTokens * 1.3 <= (model.outputTokens ?? Infinity);
  return fits ? Math.min(room, MOST_MATERIAL) : undefined;
}

function ask(setting: CourseSetting, request: BlueprintRequest, share: number): StructuredPrompt<Drawing> {
  const { batch, shared, material } = request;
  const { length } = batch;
  const expectedTokens = length * TOKENS_PER_CARD + (shared ? 0 : SHARED_TOKENS);
  const settled = describeSettled(request, share);
  return {
    purpose: "blueprint",
    system: courseSystem(setting),
    prompt: paragraphs(
      taskLine(`Draw ${length} of the blueprint's cards, from the lesson "${batch[0]?.entry.title}"`),
      AIM,
      material.trim() && "The author's material. Each section has its id in square brackets:",
      delimit("source_material", material),
      "The whole course, in teaching order. Leave each lesson its own ground:",
      delimit("course_outline", describeOutline(request, share)),
      settled &&
        "This much is settled, and cannot change. Keep to it, and use none of its points, terms, hooks, analogies, " +
          "sayings, exercises or questions again. Where a new lesson comes before a settled one, it must leave the " +
          "example in exactly the state that the settled one starts from.",
      delimit("course_blueprint", settled),
      `Draw a card for each of these lessons, in this order: ${length} in all.`,
      ...batch.map((lesson) => describeEntry(lesson, share)),
      batch.some(({ text }) => text !== undefined) &&
        "A lesson that comes with its text is already written, and will not change. Its card records what that text " +
          'really says and does, "before" included, and invents nothing: leave empty what it lacks. Take the running ' +
          "example, the terms and the conventions from the written lessons, and fit the other cards around them.",
      !shared && SHARED_FIELDS,
      CARD_FIELDS,
      "Answer with one JSON object and nothing else.\n" +
        (shared
          ? `{"cards": [${CARD_SHAPE}]}`
          : `{"example": "…", "conventions": ["…"], "cards": [${CARD_SHAPE}], "leftOut": ["…"]}`),
    ),
    schema: drawingSchema(length),
    shape: drawingShape(length, { shared: !shared }),
    maxTokens: Math.max(4_000, expectedTokens * 2),
    expectedTokens,
    simulate: () => JSON.stringify(simulateBlueprint(setting, request)),
  };
}

const detailsOf = ({ details }: LessonEntry) =>
  Object.keys(details).length > 0 ? stringify(details, { lineWidth: 0 }).trim() : "";

function describeEntry({ entry, text }: BlueprintRequest["batch"][number], share: number): string {
  // The end of a lesson has its closing action, and the state that it leaves.
  const half = Math.floor(Math.max(400, (LESSON_LENGTH * share) / 2));
  return lines(
    delimit("lesson_entry", lines(entry.title, clip(detailsOf(entry), Math.max(300, ENTRY_LENGTH * share)))),
    delimit("lesson_text", text && text.length > 2 * half ? clip(text, half) + text.slice(-half) : text),
  );
}

/** A lesson that has no card, and gets none now, shows its entry, so that its ground is not given away. */
function describeOutline({ modules, entries, batch, cards }: BlueprintRequest, share: number): string {
  const drawn = new Set(batch.map(({ entry }) => entry));
  const each = Math.min(500, (OUTLINE_LENGTH * share ** 2) / entries.length);
  const rows = entries.flatMap((entry, index) => {
    const about =
      drawn.has(entry) || cards.has(entry) || each < 80 ? "" : detailsOf(entry).replace(/\s+/g, " ");
    const opensModule = entries[index - 1]?.moduleIndex !== entry.moduleIndex;
    return [
      opensModule && `# ${modules[entry.moduleIndex]?.title}`,
      `- ${entry.title}${about && ` (${clip(about, each)})`}`,
    ];
  });
  return lines(...rows);
}

/** The cards beside the new ones whole, and then what the others have taken, the nearest first while there is room. */
function describeSettled({ entries, batch, shared, cards }: BlueprintRequest, share: number): string {
  const places = batch.map(({ entry }) => entries.indexOf(entry));
  const settled = entries.flatMap((entry, index) => {
    const card = cards.get(entry);
    if (!card) return [];
    const distance = Math.min(...places.map((place) => Math.abs(place - index)));
    const text = distance === 1 ? cardText(card, Math.max(300, 3_000 * share)) : describeTaken(card);
    return [{ distance, text: `## ${entry.title}\n${text}` }];
  });
  let room = SETTLED_LENGTH * share ** 2;
  const shown = new Set(
    settled
      .toSorted((a, b) => a.distance - b.distance)
      .filter(({ distance, text }) => {
        room -= text.length;
        return distance === 1 || room >= 0;
      }),
  );
  const unshown = entries.flatMap((entry) => Object.keys(cards.get(entry)?.terms ?? {}));
  return paragraphs(
    field("The running example", shared?.example ?? ""),
    field("Conventions", shared?.conventions ?? []),
    shown.size < settled.length && field("Terms that are taken", unshown.join(", "), 10_000 * share),
    ...settled.filter((each) => shown.has(each)).map(({ text }) => text),
  );
}

function describeTaken(card: Card): string {
  const { opening, hook, analogy, mistake, phrase, exercises, reflection, action } = card;
  const taken = [opening, hook, analogy, mistake, phrase, ...exercises, ...reflection, action];
  return lines(
    field("Teaches", card.teaches),
    field("Introduces", termsOf(card)),
    field(
      "Has used",
      taken.filter(Boolean).map((each) => clip(each, 120)),
    ),
  );
}
