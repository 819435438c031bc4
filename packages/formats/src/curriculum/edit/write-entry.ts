import { isCollection, isMap, type Node, Pair, type YAMLMap, YAMLSeq } from "yaml";
import { countOf, fieldsOf, textOf } from "../../text/yaml-tree.ts";
import { type Entry, isLessonCountKey, nameOf, type Role } from "../entries.ts";
import { looksLikeId, numbersIn, splitNumber } from "../numbering.ts";
import { addField, bare, type Item, mapOf, textLike, valueLike } from "./nodes.ts";
import { type FutureLesson, type FutureModule, kindOfName, type PresentModule } from "./plan-outline.ts";
import { type Marks, OWN_KEY, padLike, TITLE_NUMBER } from "./renumber.ts";
import type { YamlFile } from "./yaml-file.ts";

/** What an entry should say, in the parts that an outline edit can change. */
interface Content {
  /** As it is to be written, with any number in front of it. */
  title: string;
  values: Marks;
}

export function lessonContent(lesson: FutureLesson, home: FutureModule): Content {
  const model = lesson.old ?? lesson.like;
  const values = new Map(lesson.marks);
  for (const field of model?.pointers ?? []) {
    const value = model && !values.has(field.key) && repoint(textOf(field.value) ?? "", model.home, home);
    if (value) values.set(field.key, value);
  }
  return { title: numberedTitle(lesson, home), values };
}

export function moduleContent(module: FutureModule, hasLessons: boolean): Content {
  const model = module.old?.entry ? module.old : module.like;
  const values = new Map(module.marks);
  for (const { key, value } of fieldsOf(model?.entry?.node).filter(isLessonCountKey)) {
    const count = countOf(value);
    const isRight = count === model?.lessons.length || (model !== module.old && hasLessons);
    if (count === undefined || !isRight) continue;
    values.set(key, (textOf(value) ?? "").replace(/\d+/, String(module.lessons.length)));
  }
  return { title: module.title, values };
}

function repoint(text: string, from: PresentModule, to: FutureModule): string | undefined {
  const kind = kindOfName(text, from);
  if (kind === "title") return to.old === from && to.title === from.title ? text : to.title;
  if (kind === "slug") return to.old?.slug ?? to.id;
  if (kind === "id" || !/^\d+$/.test(to.module)) return to.id;
  return text.replace(/\d+/, (digits) => padLike(digits, Number(to.module)));
}

function numberedTitle({ title, marks, old, like, id }: FutureLesson, home: FutureModule): string {
  const model: Entry | undefined = (old ?? like)?.entry;
  const naming = model && nameOf(model, "lesson");
  const number = marks.get(TITLE_NUMBER);
  const written = splitNumber(naming?.title ?? "");
  if (number !== undefined && written) {
    return (naming?.title ?? "").slice(0, -written.title.length).replace(written.number, number) + title;
  }
  // The parser drops one number from the front of a title, so a title that starts like that is given another.
  const own = numbersIn(id).join(".");
  const split = splitNumber(title);
  const isNumbered = (each: FutureLesson) =>
    each.marks.has(TITLE_NUMBER) || splitNumber(each.title) || becomesId(each);
  const allNumbered = split && home.lessons.length > 1 && home.lessons.every(isNumbered);
  const isUnnumbered = naming !== undefined && naming.id === undefined;
  const losesNumber = split && (split.certain || split.number === own || (allNumbered && isUnnumbered));
  const isReference = isUnnumbered && !naming.titleField && becomesId({ title, old });
  if (!losesNumber && !isReference) return title;
  if (own === "") return title.slice(0, -(split?.title.length ?? 0)) + title;
  return `${own}${own.includes(".") ? "" : "."} ${title}`;
}

/** A plain `- 1.10` in a list would be read as a reference, not a title. */
function becomesId({ title, old }: Pick<FutureLesson, "title" | "old">): boolean {
  return title !== old?.title && looksLikeId(title);
}

/** Where an entry's title is written. It is "both" in `- Knots: the basics`, which YAML reads as a key and a value. */
export function titlePlace(entry: Entry, role: Role): "field" | "value" | "key" | "both" | "nowhere" {
  const { title, titleField } = nameOf(entry, role);
  if (titleField) return "field";
  if (title === undefined) return "nowhere";
  if (title === textOf(entry.node)) return "value";
  return title === entry.key ? "key" : "both";
}

/** Changes those values of an entry that differ from `content`. `shown` is its title as it was parsed. */
export function changeEntry(file: YamlFile, entry: Entry, role: Role, shown: string, content: Content): void {
  const setValue = (node: Node, value: string) => file.set(node, valueLike(value, node));
  const key = content.values.get(OWN_KEY);
  if (key !== undefined && key !== entry.key) setValue(file.keyOf(file.origin(entry.node)), key);
  for (const field of fieldsOf(entry.node)) {
    const value = content.values.get(field.key);
    if (value !== undefined && value !== textOf(field.value)) setValue(file.origin(field.value), value);
  }
  if (content.title !== (nameOf(entry, role).title ?? shown)) retitle(file, entry, role, content.title);
}

function retitle(file: YamlFile, entry: Entry, role: Role, title: string): void {
  const node = file.origin(nameOf(entry, role).titleField?.value ?? entry.node);
  const place = titlePlace(entry, role);
  const holder = place === "key" || place === "both" ? file.keyOf(node) : node;
  const item = file.itemOf(entry);
  if (place === "nowhere") addField(node, "title", textLike(title));
  else if (place === "both" && isMap(item)) file.replace(item, textLike(title, holder));
  else file.set(holder, textLike(title, holder));
  if (place === "both") file.set(node, bare(""));
}

/** The lessons to list inside a module, and the key to put them under. */
export interface Listing {
  key: string;
  list: Node;
}

/** An entry with the keys and style of `like`, and of its fields only the title and those in `content`. */
export function newEntry(file: YamlFile, like: Entry, role: Role, content: Content, listing?: Listing): Item {
  const node = file.origin(like.node);
  if (!file.pairOf(node)) return newValue(file, like, role, content, listing);
  const [item, likeKey, place] = [file.itemOf(like), file.keyOf(node), titlePlace(like, role)];
  const title = textLike(content.title, likeKey);
  if (role === "lesson" && place === "both") return isMap(item) ? title : new Pair(title, bare(""));
  const key = place === "key" ? title : valueLike(content.values.get(OWN_KEY) ?? String(likeKey), likeKey);
  const pair = new Pair(key, newValue(file, like, role, content, listing));
  return isMap(item) ? mapOf([pair], item) : pair;
}

function newValue(file: YamlFile, like: Entry, role: Role, content: Content, listing?: Listing): Node {
  const place = titlePlace(like, role);
  if (place === "value") {
    const hasLessons = isCollection(listing?.list) && listing.list.items.length > 0;
    return hasLessons
      ? titledListing(content.title, listing)
      : textLike(content.title, file.origin(like.node));
  }
  if (like.node.kind !== "map")
    return listing?.list ?? (like.node.kind === "list" ? new YAMLSeq() : bare(""));

  const { titleField } = nameOf(like, role);
  const pairs = like.node.fields.flatMap((field) => {
    const value = field.key === listing?.key ? undefined : content.values.get(field.key);
    if (field !== titleField && value === undefined) return [];
    const origin = file.origin(field.value);
    const written = value === undefined ? textLike(content.title, origin) : valueLike(value, origin);
    return [new Pair(valueLike(field.key, file.keyOf(origin)), written)];
  });
  const map = mapOf(pairs, file.origin(like.node));
  if (place === "nowhere") addField(map, "title", textLike(content.title));
  if (listing) addField(map, listing.key, listing.list);
  return map;
}

/** A module that would be a plain string, were it not for its lessons. */
export function titledListing(title: string, { key, list }: Listing): YAMLMap {
  const map = firstEntry({ title });
  addField(map, key, list);
  return map;
}

/** For the first entry of its kind, which has no neighbour to copy. */
export function firstEntry(fields: Record<string, string>): YAMLMap {
  return mapOf(
    Object.entries(fields).map(
      ([key, value]) => new Pair(bare(key), key === "title" ? textLike(value) : valueLike(value)),
    ),
  );
}
