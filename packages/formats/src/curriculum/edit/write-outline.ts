import { isMap, isPair, Pair, YAMLMap, YAMLSeq } from "yaml";
import { fieldsOf, textOf } from "../../text/yaml-tree.ts";
import { type Entry, isLessonCountKey, nameOf } from "../entries.ts";
import { namesLessons } from "../find-groups.ts";
import { addField, bare, fill, type Item, required, Unsupported, valueLike } from "./nodes.ts";
import type { FutureLesson, FutureModule, PresentModule, PresentOutline } from "./plan-outline.ts";
import {
  changeEntry,
  firstEntry,
  type Listing,
  lessonContent,
  moduleContent,
  newEntry,
  titledListing,
  titlePlace,
} from "./write-entry.ts";
import type { YamlFile } from "./yaml-file.ts";

interface Writing {
  file: YamlFile;
  present: PresentOutline;
  future: FutureModule[];
  /** Whether to write down modules, and lessons' pointers to them, that a flat list so far only implied. */
  spellOut: boolean;
}

export function writeOutline(writing: Writing): void {
  const { file, present, future } = writing;
  const isFlat = present.flat.length > 0;
  const lessons = future.map((home) => home.lessons.map((lesson) => writeLesson(writing, lesson, home)));
  if (isFlat) writeFlatList(writing, lessons.flat());
  const listed = isFlat ? writeReferences(writing) : lessons;

  const modules = future.flatMap((module, index) => writeModule(writing, module, listed?.[index]) ?? []);
  const old = itemsOf(
    file,
    present.modules.flatMap(({ entry }) => entry ?? []),
  );
  if (old.length > 0) file.arrange(old, modules);
  else if (writing.spellOut) declareModules(writing);
}

function itemsOf(file: YamlFile, entries: Entry[]): Item[] {
  return entries.map((entry) => file.itemOf(entry));
}

function writeLesson({ file, present, spellOut }: Writing, lesson: FutureLesson, home: FutureModule): Item {
  const { old } = lesson;
  const model = old ?? lesson.like;
  const content = lessonContent(lesson, home);
  if (!model) return firstEntry({ id: lesson.id, title: content.title });
  if (old) changeEntry(file, old.entry, "lesson", old.title, content);
  const item = old ? file.itemOf(old.entry) : newEntry(file, model.entry, "lesson", content);

  const lacksPointer = model.entry.node.kind === "map" && model.pointers.length === 0;
  if (spellOut && lacksPointer && present.modules[0]?.entry) {
    const isWrapped = file.pairOf(file.origin(model.entry.node)) !== undefined;
    const pair = isWrapped && isMap(item) ? item.items[0] : item;
    addField(isPair(pair) ? pair.value : item, "module", valueLike(home.id));
  }
  return item;
}

function writeFlatList({ file, present, future }: Writing, wanted: Item[]): void {
  // A list that is not in teaching order is left in its own until that order changes.
  const isSettled =
    wanted.length === present.lessons.length &&
    future.every((module) =>
      module.lessons.every(({ old, overall }) => old?.home === module.old && old?.overall === overall),
    );
  if (!isSettled) file.arrange(itemsOf(file, present.flat), wanted);
}

/** For modules that list the ids or titles of lessons described elsewhere. Undefined where they do not. */
function writeReferences({ file, present, future }: Writing): Item[][] | undefined {
  const entries = present.modules.flatMap(({ listed }) => listed);
  const byName = new Map(
    entries.map((entry) => [nameOf(entry, "lesson").id ?? nameOf(entry, "lesson").title, entry]),
  );
  const first = present.lessons.find(({ id, title }) => byName.has(id) || byName.has(title));
  if (!first) return undefined;
  if (entries.some(({ key, node }) => key !== undefined || node.kind !== "text")) {
    throw new Unsupported("Lessons described twice");
  }
  const like = file.origin(required(entries[0], "reference").node);
  return future.map(({ lessons }) =>
    lessons.map(({ old, id, title }) => {
      const entry = old && (byName.get(old.id) ?? byName.get(old.title));
      const name = (entry ? byName.has(old.id) : byName.has(first.id)) ? id : title;
      if (!entry) return valueLike(name, like);
      const node = file.origin(entry.node);
      if (name !== textOf(entry.node)) file.set(node, valueLike(name, node));
      return file.itemOf(entry);
    }),
  );
}

function writeModule(writing: Writing, module: FutureModule, items: Item[] | undefined): Item | undefined {
  const { file, present, spellOut } = writing;
  const { old, like } = module;
  const content = moduleContent(module, present.lessons.length > 0);
  if (!old?.entry) {
    if (!like?.entry || (old && !spellOut)) return undefined;
    return newEntry(file, like.entry, "module", content, items && listingOf(writing, like, items));
  }

  if (items && old.listed.length > 0) file.arrange(itemsOf(file, old.listed), items);
  else if (items?.length) {
    const { key, list } = listingOf(writing, old, items);
    const node = file.origin(old.entry.node);
    if (titlePlace(old.entry, "module") === "value") {
      changeEntry(file, old.entry, "module", old.title, { ...content, title: old.title });
      file.replace(node, titledListing(content.title, { key, list }));
      return file.itemOf(old.entry);
    }
    const field = fieldsOf(old.entry.node).find((each) => each.key === key);
    content.values.delete(key);
    if (field || !isMap(node)) file.replace(field ? file.origin(field.value) : node, list);
    else addField(node, key, list);
  }
  changeEntry(file, old.entry, "module", old.title, content);
  return file.itemOf(old.entry);
}

/** Lists lessons as `module` does, or failing that as the first that has any does. */
function listingOf({ file, present }: Writing, module: PresentModule, items: Item[]): Listing {
  const sample = module.listed[0] ?? present.modules.find(({ listed }) => listed.length > 0)?.listed[0];
  const like = sample && file.collectionOf(file.itemOf(sample));
  const likeKey = like && file.pairOf(like) && String(file.keyOf(like));
  const fields = fieldsOf(module.entry?.node);
  const own =
    fields.find(({ key }) => key === likeKey) ??
    fields.find(
      (field) => namesLessons(field.words) && (field.words.length === 1 || !isLessonCountKey(field)),
    );
  const list = Object.assign(isMap(like) ? new YAMLMap() : new YAMLSeq(), like?.flow && { flow: true });
  return { key: own?.key ?? likeKey ?? "lessons", list: fill(list, items) };
}

/** Puts a list of modules above a flat list that had none. Their counts place the lessons that name no module. */
function declareModules({ file, present, future }: Writing): void {
  const list = file.collectionOf(file.itemOf(required(present.flat[0], "lesson")));
  const pair = required(file.pairOf(list), "place for modules");
  const isCounted = present.lessons.some((lesson) => lesson.pointers.length === 0);
  const modules = future.map(({ id, title, lessons }) =>
    firstEntry({ id, title, ...(isCounted && { lessons: String(lessons.length) }) }),
  );
  file.arrange([pair], [new Pair(bare("modules"), fill(new YAMLSeq(), modules)), pair]);
}
