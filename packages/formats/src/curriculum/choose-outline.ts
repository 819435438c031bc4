import { badInput, DogearError } from "@dogear/errors";
import { fold } from "../text/words.ts";
import { fieldsOf, textAt, type YamlNode } from "../text/yaml-tree.ts";
import { type Entry, nameOf, ownField } from "./entries.ts";
import { collectionsIn, declaredLessons, namesLessons } from "./find-groups.ts";
import {
  type Candidate,
  findCandidates,
  isFlatList,
  likeliestOutline,
  type Outline,
} from "./find-outline.ts";
import { looksLikeId } from "./numbering.ts";
import { placeLessons } from "./place-lessons.ts";
import {
  hasWord,
  isLessonWord,
  isModuleWord,
  LESSER_LESSON_WORDS,
  OUTLINE_WORDS,
  PEOPLE_WORDS,
  THING_WORDS,
  TITLE_KEYS,
} from "./vocabulary.ts";

/** The key under which a file says which of its lists is the outline. */
export const OUTLINE_KEY = "outline_from";

/** A list that could be the outline, as a person is shown it. */
export interface OutlineChoice {
  /** Its keys, joined by dots: the answer that picks it. */
  name: string;
  line: number;
  /** Its first few titles. */
  sample: string;
}

/** Only the author can say which list is the outline. */
export class OutlineQuestion extends DogearError {
  readonly choices: OutlineChoice[];
  /** The list that release 0.1.0 took without asking. */
  readonly formerList: string | undefined;

  constructor(fileName: string, choices: OutlineChoice[], formerList: string | undefined) {
    const lists = choices.map(({ name, line, sample }) => `"${name}" on line ${line} (${sample})`);
    const answers = choices.map(({ name }) => `"${OUTLINE_KEY}: ${name}"`);
    const either = new Intl.ListFormat("en", { type: "disjunction" });
    super({
      kind: "bad-input",
      code: "ambiguous-outline",
      message:
        choices.length > 1
          ? `${fileName} has more than one list that could be the outline: ${either.format(lists)}.`
          : `${fileName} has only one list that could be the outline, and it may be about something else: ${lists[0]}.`,
      hint: `To choose, add the line ${either.format(answers)} at the top of the file.`,
    });
    this.choices = choices;
    this.formerList = formerList;
  }
}

export interface ChosenOutline extends Outline {
  /** The list that release 0.1.0 took, where that is another. */
  formerList?: string | undefined;
}

/** The file's outline: the list that it names, or else the one that has no rival. Throws an `OutlineQuestion` in doubt. */
export function chooseOutline(root: YamlNode, fileName = "The curriculum"): ChosenOutline {
  const all = findCandidates(root);
  const former = likeliestOutline(all);
  const plausible = all.filter((list) => !isAboutSomethingElse(list));
  const best = withTitledList(likeliestOutline(plausible), plausible);

  const named = textAt(fieldsOf(root), [OUTLINE_KEY]);
  if (named !== undefined) {
    const list = all.find(({ name }) => name === named);
    if (list) return [former, best].find(({ from }) => from[0] === list) ?? alone(list);
    throw badInput(
      "unknown-outline",
      `${fileName} says "${OUTLINE_KEY}: ${named}", but has no list of that name.`,
      "Correct that line, or remove it.",
    );
  }

  const [lead] = best.from;
  const formerList = former.from[0] === lead ? undefined : former.from[0]?.name;
  const rivals = lead
    ? [...unrelatedModules(best), ...plausible.filter((list) => isRival(list, best))]
    : former.from.slice(0, 1);
  if (rivals.length === 0) return { ...best, formerList };
  const choices = [...(lead ? [lead] : []), ...rivals].map(describe).sort((a, b) => a.line - b.line);
  throw new OutlineQuestion(fileName, choices, former.from[0]?.name);
}

/** Where no list is called lessons or holds any, they are a list of titled entries that fits the modules, if there are any. */
function withTitledList(outline: Outline, lists: Candidate[]): Outline {
  const { groups, flat, from } = outline;
  if (flat.length > 0 || groups.some(({ lessons }) => lessons.length > 0)) return outline;
  const counted = groups.reduce((sum, { entry }) => sum + (declaredLessons(entry) ?? 0), 0);
  const namesModule = ({ node }: Entry) => fieldsOf(node).some(({ words }) => words.some(isModuleWord));
  const fits = ({ entries }: Candidate) =>
    groups.length === 0 || entries.length === counted || entries.every(namesModule);
  const [titled] = lists
    .filter((list) => list.rank < 2 && !from.includes(list) && isTitledList(list) && fits(list))
    .sort((a, b) => claimOf(b) - claimOf(a));
  return titled ? { groups, flat: titled.entries, from: [titled, ...from] } : outline;
}

/** Beside `chapters`, a list of `videos` is their lessons only if something says which chapter any of them is in. */
function unrelatedModules(outline: Outline): Candidate[] {
  const [lessons, modules] = outline.from;
  if (!lessons || !modules || isFlatList(lessons)) return [];
  const listed = placeLessons(outline, undefined, []).slice(0, outline.groups.length);
  return listed.every((each) => each.lessons.length === 0) ? [modules] : [];
}

function alone(list: Candidate): Outline {
  const hasModules = list.rank >= 2 || (list.named > 0 && !isFlatList(list));
  return { groups: hasModules ? list.groups : [], flat: hasModules ? [] : list.entries, from: [list] };
}

/** A learner's profile, say: it is named for people or things, or it is a record of fields that happen to include a list. */
function isAboutSomethingElse(list: Candidate): boolean {
  if (claimOf(list) >= 2) return false;
  const isField = ({ key }: Entry) => key !== undefined && !looksLikeId(key) && !/\p{Lu}/u.test(key);
  const isRecord = list.entries.every(isField) && list.entries.some(({ node }) => node.kind === "text");
  const isOfThings = list.named === 0 && THING_WORDS.has(list.words.at(-1) ?? "");
  return hasWord(list.pathWords, PEOPLE_WORDS) || isOfThings || (isRecord && list.named > 0);
}

function isTitledList({ words, entries, rank }: Candidate): boolean {
  const isTitled = (entry: Entry) => ownField(entry, "lesson", TITLE_KEYS) !== undefined;
  const isListed = (entry: Entry) => entry.key === undefined || looksLikeId(entry.key);
  if (hasWord(words, OUTLINE_WORDS) && entries.every(isListed)) return titlesOf(entries).length > 0;
  return rank > 0 && entries.every((entry) => isTitled(entry) && (isListed(entry) || entries.length > 1));
}

/** 3 is called modules or lessons, 2 something like it, 1 only has the shape of an outline, and 0 not even that. */
function claimOf(list: Candidate): number {
  const { rank, words, entries, named } = list;
  if (rank === 0) return 0;
  if (rank === 3 || isFlatList(list)) return 3;
  const hasShape = named > 0 || isTitledList(list);
  const holdsLessons = ({ node }: Entry) => collectionsIn(node).some((inner) => namesLessons(inner.words));
  const isCalledSo = hasWord(words, OUTLINE_WORDS) || entries.some(holdsLessons);
  if (rank === 2 || (hasShape && isCalledSo)) return 2;
  const isLesser = LESSER_LESSON_WORDS.has(words.at(-1) ?? "") && titlesOf(entries).length > 0;
  return hasShape || isLesser ? 1 : 0;
}

/** Whether a list has as good a claim as the outline that was found, and is neither part of it nor a copy. */
function isRival(list: Candidate, { from, groups, flat }: Outline): boolean {
  const isRelated = ({ name }: Candidate) =>
    `${list.name}.`.startsWith(`${name}.`) || name.startsWith(`${list.name}.`);
  const claim = claimOf(list);
  if (claim === 0 || from.some(isRelated)) return false;

  // A list of things with names, such as books, is no rival to one that holds lessons or is named for them.
  const isNamedSo = (each: Candidate) => each.words.some((word) => isLessonWord(word) || isModuleWord(word));
  const isBare = (each: Candidate) => claimOf(each) === 1 && each.named === 0 && !isNamedSo(each);
  if (isBare(list) && !from.every(isBare)) return false;
  const best = Math.max(...from.map(claimOf));
  if (best === 3 && from.every(({ depth }) => depth < list.depth)) return false;
  const isSecondOutline = list.named > 0 && (list.rank >= 2 || hasWord(list.words, OUTLINE_WORDS));
  if (claim < best && !isSecondOutline) return false;

  const known = new Set(
    titlesOf([...groups.flatMap((each) => [each.entry, ...each.lessons]), ...flat]).map(fold),
  );
  const own = titlesOf(list.named > 0 ? list.groups.flatMap(({ lessons }) => lessons) : list.entries);
  return own.filter((title) => !known.has(fold(title))).length * 2 > own.length;
}

function titlesOf(entries: Entry[]): string[] {
  return entries.flatMap((entry) => nameOf(entry, "lesson").title ?? []);
}

const SAMPLED = 3;

function describe({ name, line, entries, groups }: Candidate): OutlineChoice {
  const own = titlesOf(entries);
  const titles = own.length > 0 ? own : titlesOf(groups.flatMap(({ lessons }) => lessons));
  const more = titles.length > SAMPLED ? ` and ${titles.length - SAMPLED} more` : "";
  return { name, line, sample: titles.slice(0, SAMPLED).join(", ") + more };
}
