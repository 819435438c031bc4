import { fieldsOf, type YamlField, type YamlNode } from "../text/yaml-tree.ts";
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
  /** The lists that it was read from. The first is the one that has the lessons, if any has. */
  from: Candidate[];
}

export interface Candidate extends Collection {
  /** Its key and those above it, joined by dots. */
  name: string;
  /** The words of all those keys. */
  pathWords: string[];
  depth: number;
  /** 3 is called modules, 2 something like it, 1 anything else, 0 a schedule. */
  rank: number;
  groups: Group[];
  /** Lessons with a title inside its groups: a schedule's bare ids do not count. */
  named: number;
}

/** All the lists in a file, with the likeliest to be its modules first. */
export function findCandidates(root: YamlNode): Candidate[] {
  return candidatesIn(root, []).sort(
    (a, b) =>
      b.rank - a.rank || b.named - a.named || a.depth - b.depth || b.entries.length - a.entries.length,
  );
}

/** Picks the lists that look most like the course's modules and lessons. */
export function likeliestOutline(all: Candidate[]): Outline {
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
    return { groups: nested.groups, flat: [], from: [nested] };
  }
  const grouping = modules ?? nested;
  const from = [flat, grouping].filter((each) => each !== undefined);
  return { groups: grouping?.groups ?? [], flat: flat?.entries ?? [], from };
}

function candidatesIn(node: YamlNode, above: YamlField[]): Candidate[] {
  const bare = { key: "", line: node.line, words: [] };
  const own = node.kind === "list" ? [{ ...bare, entries: entriesOf(node) }] : collectionsIn(node);
  const found = own.map((collection) => rate(collection, above));
  const below = fieldsOf(node)
    .filter(({ words, value }) => value.kind === "map" && !hasWord(words, ASIDE_WORDS))
    // The fields of one module or lesson are not the course's.
    .filter(
      ({ value }) =>
        !found.some((each) => isSettled(each) && each.entries.some((entry) => isIn(entry, value))),
    )
    .flatMap((field) => candidatesIn(field.value, [...above, field]));
  return [...found, ...below];
}

function isIn(entry: Entry, value: YamlNode): boolean {
  return entry.node === value || fieldsOf(value)[0]?.value === entry.node;
}

function isSettled({ rank, words }: Candidate): boolean {
  return rank >= 2 || namesLessons(words);
}

function rate(collection: Collection, above: YamlField[]): Candidate {
  const { words } = collection;
  const path = [...above, collection];
  const pathWords = path.flatMap((each) => each.words);
  const groups = findGroups(collection);
  const named = groups.flatMap(({ lessons }) => lessons).filter(hasTitle).length;
  let rank = 1;
  if (hasWord(pathWords, SCHEDULE_WORDS)) rank = 0;
  else if (namesLessons(words)) rank = 1;
  else if (endsWith(words, MODULE_WORDS)) rank = 3;
  else if (endsWith(words, LESSER_MODULE_WORDS)) rank = 2;
  const name = path.map(({ key }) => key).join(".");
  return { ...collection, name, pathWords, depth: above.length, rank, groups, named };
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

export function isFlatList({ words, entries }: Candidate): boolean {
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
