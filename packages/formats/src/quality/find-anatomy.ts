import { type Cue, HEADING_CUES, namesMinutes, statesGoal, statesPosition, sumsUp } from "./cues.ts";
import { distinctSentences, isQuestion, sizeOf } from "./measure-text.ts";
import type { Block } from "./read-blocks.ts";
import type { Section } from "./read-sections.ts";

/** Which blocks play which part in a lesson. A part that is missing has none. */
export interface Anatomy {
  hook: Block[];
  goal: Block[];
  position: Block[];
  /** One list for each step. */
  steps: Block[][];
  reflection: Block[];
  review: Block[];
  action: Block[];
}

const OPENING_SECTIONS = 4;
const CLOSING_SECTIONS = 5;
/** In words' worth: where nothing else tells, a section longer than these is a step. */
const OPENING_SIZE = 70;
const CLOSING_SIZE = 165;
const NAME_SIZE = 9;

const FIRST = /^\P{Nd}{0,12}[1１١۱१১๑](?!\p{Nd})|^\P{Nd}{0,12}\d\.1(?!\d)/u;
const TWO = /(?<!\p{Nd})[2２٢۲२২๒二两兩](?!\p{Nd}|[.)])/u;

export function proseOf(blocks: Block[]): string[] {
  return blocks.filter(({ kind }) => kind !== "code" && kind !== "diagram").map(({ text }) => text);
}

export function proseSize(blocks: Block[]): number {
  return sizeOf(distinctSentences(proseOf(blocks)).join(" "));
}

/** Finds each part by its heading's words where they are known, and otherwise by its place and shape. */
export function findAnatomy(all: Section[]): Anatomy {
  const { preface, sections } = splitOffPreface(all);
  const opening = sections.slice(0, openingLength(preface, sections));
  const rest = sections.slice(opening.length).filter(({ blocks }) => blocks.length > 0);
  const closing = findClosing(rest);
  const taught = rest.filter((section) => !Object.values(closing).includes(section));
  const summingUp = rest.slice(-2).flatMap(({ blocks }) => blocks.filter(({ text }) => sumsUp(text)));
  return {
    ...findOpening(preface, opening),
    steps: taught.flatMap(({ blocks }) => (taught.length === 1 ? splitAtNumbers(blocks) : [blocks])),
    reflection: closing.reflection?.blocks ?? [],
    review: closing.review?.blocks ?? summingUp,
    action: closing.action?.blocks ?? [],
  };
}

function isNamed({ heading }: Section, names: Cue): boolean {
  return sizeOf(heading) <= NAME_SIZE && names(heading);
}

/** The preface is what stands under the title. A lesson with no title may open straight with its goal. */
function splitOffPreface([untitled, ...sections]: Section[]): { preface: Block[]; sections: Section[] } {
  const [first, ...others] = sections;
  const before = untitled?.blocks ?? [];
  if (!first) return { preface: before, sections };
  const standsAbove = others.every(({ level }) => level > first.level);
  const isGoal = (section: Section) => isNamed(section, HEADING_CUES.goal);
  const isTitle = standsAbove || (before.length === 0 && (!isGoal(first) || others.some(isGoal)));
  return isTitle
    ? { preface: [...before, ...first.blocks], sections: others }
    : { preface: before, sections };
}

/** How many sections come before the steps. */
function openingLength(preface: Block[], sections: Section[]): number {
  const early = sections.slice(0, OPENING_SECTIONS + 1);
  const places = [HEADING_CUES.goal, HEADING_CUES.position].map((names) =>
    early.findIndex((section) => isNamed(section, names)),
  );
  const named = Math.max(...places) + 1;
  if (!places.includes(-1) && early[named - 1]?.blocks.length) return named;
  const marked = early.findIndex(
    (section, index) =>
      index >= named &&
      (isNamed(section, HEADING_CUES.steps) ||
        section.blocks.length === 0 ||
        (index > 0 && FIRST.test(section.heading))),
  );
  if (marked >= 0) return marked;
  const unstated = [statesGoal, statesPosition].filter((states) => !proseOf(preface).some(states)).length;
  const firstToTeach = early.findIndex(
    ({ blocks }) =>
      proseSize(blocks) > OPENING_SIZE || blocks.some(({ kind }) => kind === "code" || kind === "diagram"),
  );
  return Math.max(named, firstToTeach < 0 || unstated === 0 ? unstated : Math.min(firstToTeach, 3));
}

function findOpening(preface: Block[], opening: Section[]): Pick<Anatomy, "hook" | "goal" | "position"> {
  const sections = opening.map((section, index) =>
    section.blocks.length > 0 ? section : { ...section, blocks: blocksUnder(opening, index) },
  );
  const named = (names: Cue) => sections.find((section) => isNamed(section, names));
  const blocks = [...preface, ...opening.flatMap((section) => section.blocks)];
  const saying = (states: Cue) => {
    const found = blocks.filter(({ text }) => states(text));
    return found.length > 0 ? found : undefined;
  };
  const [goal, position] = [named(HEADING_CUES.goal), named(HEADING_CUES.position)];
  const spare = sections.filter((section) => section !== goal && section !== position);
  const opensUnderHeading = spare[0] === sections[0] && spare.length > (goal ? 0 : 1) + (position ? 0 : 1);
  const hook = [...preface, ...((opensUnderHeading && spare.shift()?.blocks) || [])];

  // A lone unnamed section is the goal, unless its own words say that it is the position.
  const isPosition = spare.length === 1 && !position && proseOf(spare[0]?.blocks ?? []).some(statesPosition);
  const unnamedGoal = goal || isPosition ? undefined : spare.shift();
  return {
    hook,
    goal: (goal ?? unnamedGoal)?.blocks ?? saying(statesGoal) ?? [],
    position: (position ?? spare[0])?.blocks ?? saying(statesPosition) ?? [],
  };
}

function blocksUnder(sections: Section[], index: number): Block[] {
  const [section, next] = sections.slice(index);
  return section && next && next.level > section.level ? next.blocks : [];
}

function findClosing(sections: Section[]): Record<"reflection" | "review" | "action", Section | undefined> {
  const free = new Set(sections.slice(1).slice(-CLOSING_SECTIONS));
  const take = (fits: (section: Section) => boolean) => {
    const found = [...free].findLast(fits);
    if (found) free.delete(found);
    return found;
  };
  const isMostly = ({ blocks }: Section, part: string[]) =>
    part.length > 0 && sizeOf(part.join(" ")) >= proseSize(blocks) * 0.6;
  const questions = ({ blocks }: Section) => distinctSentences(proseOf(blocks)).filter(isQuestion);
  const points = ({ blocks }: Section) =>
    proseOf(blocks.filter(({ kind }) => kind === "bullet" || kind === "numbered"));
  const isLate = (section: Section) => sections.slice(-3).includes(section);
  const isShort = ({ blocks }: Section) => proseSize(blocks) <= CLOSING_SIZE;
  // "Step 4: Review the draft" is a step. It sits deeper than the sections that close the lesson.
  const isStep = ({ level }: Section) => sections.slice(-2).every((last) => last.level < level);
  for (const section of free) if (isStep(section)) free.delete(section);

  let action = take((section) => isLate(section) && namesMinutes(section.heading) && isShort(section));
  let review = take((section) => isNamed(section, HEADING_CUES.review));
  const reflection =
    take((section) => isNamed(section, HEADING_CUES.reflection)) ??
    take((section) => isShort(section) && isMostly(section, questions(section)));
  action ??=
    take((section) => isLate(section) && isNamed(section, HEADING_CUES.action)) ??
    take((section) => section === sections.at(-1) && isShort(section) && isTimed(section));
  review ??= take((section) => isLate(section) && isMostly(section, points(section)));
  const follows = sections.at(-2);
  if (follows && (follows === review || follows === reflection))
    action ??= take((section) => section === sections.at(-1) && isShort(section));
  return { reflection, review, action };
}

function isTimed({ heading, blocks }: Section): boolean {
  return TWO.test(heading) || proseOf(blocks).some(namesMinutes);
}

/** Steps may be the items of a numbered list instead of sections. */
function splitAtNumbers(blocks: Block[]): Block[][] {
  const steps: Block[][] = [];
  for (const block of blocks) {
    if (block.kind === "numbered" || steps.length === 0) steps.push([]);
    steps.at(-1)?.push(block);
  }
  return steps;
}
