import { fieldsOf, type YamlNode } from "../text/yaml-tree.ts";
import { type Entry, entriesOf, nameOf } from "./entries.ts";
import {
  type Collection,
  collectionsIn,
  declaredLessons,
  findGroups,
  type Group,
  namesLessons,
} from "./find-groups.ts";
import {
  ASIDE_WORDS,
  hasWord,
  LESSER_LESSON_WORDS,
  LESSER_MODULE_WORDS,
  MODULE_WORDS,
  SCHEDULE_WORDS,
} from "./vocabulary.ts";

export interface Outline {
  groups: Group[];
  /** Lessons listed apart from the modules. If there are any, what the groups list only points at them. */
  flat: Entry[];
  /** Another list that could have been meant, to be mentioned rather than dropped in silence. */
  passedOver: Entry | undefined;
}

interface Candidate extends Collection {
  depth: number;
  /** 3 is called modules, 2 something like it, 1 anything else, 0 a schedule. */
  rank: number;
  groups: Group[];
  /** Lessons with a title inside its groups: a schedule's bare ids do not count. */
  named: number;
}

/** Picks, from all the lists in a file, the ones that are the course's modules and lessons. */
export function findOutline(root: YamlNode): Outline {
  const all = candidatesIn(root, 0, false).sort(
    (a, b) =>
      b.rank - a.rank || b.named - a.named || a.depth - b.depth || b.entries.length - a.entries.length,
  );
  const candidates = all.some((each) => each.rank > 0 && isOutline(each))
    ? all.filter(({ rank }) => rank > 0)
    : all;
  const modules = candidates.find((each) => each.rank >= 2 || isCounted(each));
  const nested = candidates.find(
    (each) => each.named > 0 && !isFlatList(each) && (each.rank >= 2 || !modules || !isCounted(modules)),
  );
  const flat =
    candidates.find(isFlatList) ??
    (nested ? undefined : candidates.find((each) => each !== modules && isLesserFlatList(each, modules)));

  if (nested && (!flat || flat.depth > nested.depth || flat.entries.length < nested.named)) {
    const rival = candidates.find((each) => each !== nested && each.rank === nested.rank && each.named > 0);
    const passedOver = flat && flat.depth <= nested.depth ? flat : rival;
    return { groups: nested.groups, flat: [], passedOver: passedOver?.entries[0] };
  }
  return { groups: (modules ?? nested)?.groups ?? [], flat: flat?.entries ?? [], passedOver: undefined };
}

function candidatesIn(node: YamlNode, depth: number, inSchedule: boolean): Candidate[] {
  const own = node.kind === "list" ? [{ words: [], entries: entriesOf(node) }] : collectionsIn(node);
  const found = own.map((collection) => rate(collection, depth, inSchedule));
  const below = fieldsOf(node)
    .filter(({ words, value }) => value.kind === "map" && !hasWord(words, ASIDE_WORDS))
    // The fields of one module or lesson are not the course's.
    .filter(
      ({ value }) =>
        !found.some((each) => isSettled(each) && each.entries.some((entry) => isIn(entry, value))),
    )
    .flatMap(({ words, value }) =>
      candidatesIn(value, depth + 1, inSchedule || hasWord(words, SCHEDULE_WORDS)),
    );
  return [...found, ...below];
}

function isIn(entry: Entry, value: YamlNode): boolean {
  return entry.node === value || fieldsOf(value)[0]?.value === entry.node;
}

function isSettled({ rank, words }: Candidate): boolean {
  return rank >= 2 || namesLessons(words);
}

function rate(collection: Collection, depth: number, inSchedule: boolean): Candidate {
  const { words, entries } = collection;
  const groups = findGroups(collection);
  const named = groups.flatMap(({ lessons }) => lessons).filter(hasTitle).length;
  let rank = 1;
  if (inSchedule || hasWord(words, SCHEDULE_WORDS)) rank = 0;
  else if (namesLessons(words)) rank = 1;
  else if (endsWith(words, MODULE_WORDS)) rank = 3;
  else if (endsWith(words, LESSER_MODULE_WORDS)) rank = 2;
  return { words, entries, depth, rank, groups, named };
}

function endsWith(words: string[], vocabulary: ReadonlySet<string>): boolean {
  return vocabulary.has(words.at(-1) ?? "") || (words.length > 2 && vocabulary.has(words[0] ?? ""));
}

function isOutline(candidate: Candidate): boolean {
  return candidate.named > 0 || candidate.rank >= 2 || isFlatList(candidate);
}

function hasTitle(entry: Entry): boolean {
  return nameOf(entry, "lesson").title !== undefined;
}

function isCounted({ entries }: Candidate): boolean {
  return entries.some((entry) => declaredLessons(entry) !== undefined);
}

function isFlatList({ words, entries }: Candidate): boolean {
  const holdsLessons = ({ node }: Entry) =>
    node.kind === "list" ||
    collectionsIn(node).some((inner) => namesLessons(inner.words) && inner.entries.some(hasTitle));
  return namesLessons(words) && entries.some(hasTitle) && !entries.every(holdsLessons);
}

/** Beside modules, a list of plain `topics` describes the course; alone, it is the course. */
function isLesserFlatList({ words, entries }: Candidate, modules: Candidate | undefined): boolean {
  const isNamedSo = words.length === 0 || endsWith(words, LESSER_LESSON_WORDS);
  return isNamedSo && entries.some((entry) => hasTitle(entry) && (!modules || entry.node.kind === "map"));
}
