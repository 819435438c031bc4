import { isMap, type Node } from "yaml";
import { isLessonCountKey, nameOf } from "../curriculum/entries.ts";
import { namesLessons } from "../curriculum/find-groups.ts";
import { fieldsOf, textOf } from "../text/yaml-tree.ts";
import { arrange, pieceOf, type Wanted } from "./arrange.ts";
import { changeEntry } from "./change-entry.ts";
import { lessonContent, moduleContent } from "./entry-content.ts";
import { firstEntry, type Listing, newEntry, toPiece } from "./new-entry.ts";
import type { FutureLesson, FutureModule, PresentModule, PresentOutline } from "./plan-outline.ts";
import { type Piece, shift, slotOf } from "./slots.ts";
import type { Source } from "./source.ts";
import { required, Unsupported } from "./unsupported.ts";
import { addField, setList, styleOf, writeList, writePair } from "./write-list.ts";
import { setValue, writeValue } from "./write-scalar.ts";

type Item = Node | Piece;

export interface Writing {
  source: Source;
  present: PresentOutline;
  future: FutureModule[];
  /** Whether to write down modules, and lessons' pointers to them, that a flat list so far only implied. */
  spellOut: boolean;
}

/** Works from the inside out, so that whatever is moved already has its changes in it. */
export function writeOutline(writing: Writing): void {
  const { source, present, future } = writing;
  const isFlat = present.flat.length > 0;
  const listed = isFlat ? referenceItems(writing) : lessonItems(writing);
  if (isFlat) writeFlatList(writing, lessonItems(writing));

  // A lesson that changes module is lifted first, before the list it leaves is replaced.
  const arriving = future.map(({ old }, index) => {
    const own = new Set<Item>(itemsIn(source, old));
    return listed?.[index]?.map((item) => (own.has(item) ? item : pieceOf(source, item)));
  });
  const modules = future.flatMap((module, index) => writeModule(writing, module, arriving[index]) ?? []);
  const items = present.modules.flatMap(({ entry }) => (entry ? [source.itemOf(entry)] : []));
  if (items.length > 0)
    arrange(
      source,
      items,
      modules.map((item) => ({ item })),
    );
  else if (writing.spellOut) declareModules(writing);
}

function itemsIn(source: Source, module: PresentModule | undefined): Node[] {
  return module?.listed.map((entry) => source.itemOf(entry)) ?? [];
}

function lessonItems({ source, present, future, spellOut }: Writing): Item[][] {
  const hasModules = present.modules.some(({ entry }) => entry);
  const itemOf = (lesson: FutureLesson, home: FutureModule): Item => {
    const { old, like } = lesson;
    const content = lessonContent(lesson, home);
    if (old) {
      changeEntry(source, old.entry, "lesson", old.title, content);
      if (spellOut && hasModules && old.entry.node.kind === "map" && old.pointers.length === 0) {
        addField(source, source.origin(old.entry.node), "module", {
          inline: writeValue(source, home.id, undefined),
        });
      }
      return source.itemOf(old.entry);
    }
    if (like) {
      const needsPointer = spellOut && hasModules && like.pointers.length === 0;
      const added = needsPointer ? [`module: ${writeValue(source, home.id, undefined)}`] : [];
      return newEntry(source, like.entry, "lesson", { ...content, added });
    }
    const module = required((home.old ?? home.like)?.entry, "module");
    const node = source.origin(module.node);
    const flow = source.isInFlow(node) || (isMap(node) && node.flow === true);
    return firstEntry(source, { id: lesson.id, title: content.title }, flow);
  };
  return future.map((home) => home.lessons.map((lesson) => itemOf(lesson, home)));
}

/** For modules that list the ids or titles of lessons described elsewhere. Undefined where they do not. */
function referenceItems({ source, present, future }: Writing): Item[][] | undefined {
  const entries = present.modules.flatMap(({ listed }) => listed);
  const byName = new Map(
    entries.map((entry) => [nameOf(entry, "lesson").id ?? nameOf(entry, "lesson").title, entry]),
  );
  const first = present.lessons.find(({ id, title }) => byName.has(id) || byName.has(title));
  if (!first) return undefined;
  if (entries.some(({ key, node }) => key !== undefined || node.kind !== "text")) {
    throw new Unsupported("Lessons described twice");
  }
  const like = source.origin(required(entries[0], "reference").node);
  return future.map(({ lessons }) =>
    lessons.map(({ old, id, title }) => {
      const entry = old && (byName.get(old.id) ?? byName.get(old.title));
      const name = (entry ? byName.has(old.id) : byName.has(first.id)) ? id : title;
      if (!entry) return toPiece(writeValue(source, name, like), source.isInFlow(like));
      if (name !== textOf(entry.node)) setValue(source, source.origin(entry.node), name);
      return source.itemOf(entry);
    }),
  );
}

function writeFlatList({ source, present, future }: Writing, modules: Item[][]): void {
  const wanted = modules.flatMap((items) =>
    items.map((item, place): Wanted => ({ item, opensGroup: place === 0 })),
  );
  // A list that is not in teaching order is left in its own until that order changes.
  const taught = present.lessons.map(({ entry }) => source.itemOf(entry));
  const isSettled = future.every((module) => module.lessons.every(({ old }) => old?.home === module.old));
  if (
    isSettled &&
    taught.length === wanted.length &&
    wanted.every(({ item }, index) => item === taught[index])
  )
    return;
  arrange(
    source,
    present.flat.map((entry) => source.itemOf(entry)),
    wanted,
  );
}

function writeModule(writing: Writing, module: FutureModule, items: Item[] | undefined): Item | undefined {
  const { source, present, spellOut } = writing;
  const { old, like } = module;
  const content = moduleContent(module, present.flat.length > 0 || present.lessons.length > 0);
  if (!old?.entry) {
    if (!like?.entry || (old && !spellOut)) return undefined;
    return newEntry(source, like.entry, "module", content, items && listingOf(writing, like, items));
  }

  if (items && old.listed.length > 0)
    arrange(
      source,
      itemsIn(source, old),
      items.map((item) => ({ item })),
    );
  else if (items?.length) {
    const { key, writtenKey, pieces, style } = listingOf(writing, old, items);
    const node = source.origin(old.entry.node);
    const field = fieldsOf(old.entry.node).find((each) => each.key === key);
    const list = field ? source.origin(field.value) : node;
    content.values.delete(key);
    if (field || !isMap(node)) setList(source, list, writeList(pieces, style, source.isInFlow(list)));
    else addField(source, node, writtenKey, writeList(pieces, style, node.flow === true));
  }
  changeEntry(source, old.entry, "module", old.title, content);
  return source.itemOf(old.entry);
}

/** How `module` lists its lessons, or failing that how the first that has any does. */
function listingOf({ source, present }: Writing, module: PresentModule, items: Item[]): Listing {
  const [sample] = itemsIn(
    source,
    module.listed.length > 0 ? module : present.modules.find(({ listed }) => listed.length > 0),
  );
  const collection = sample && source.holder(sample)?.collection;
  const sampleKey = collection && source.holder(collection)?.pair && source.keyOf(collection);
  const fields = fieldsOf(module.entry?.node).map((field) => {
    return { ...field, writtenKey: source.written(source.keyOf(source.origin(field.value))) };
  });
  const own =
    fields.find(({ writtenKey }) => sampleKey && writtenKey === source.written(sampleKey)) ??
    fields.find(
      (field) => namesLessons(field.words) && (field.words.length === 1 || !isLessonCountKey(field)),
    );
  const writtenKey = own?.writtenKey ?? (sampleKey ? source.written(sampleKey) : "lessons");
  const pieces = items.map((item) => pieceOf(source, item));
  return { key: own?.key ?? writtenKey, writtenKey, pieces, style: styleOf(source, collection) };
}

/** Puts a list of modules above a flat list that had none. Their counts place the lessons that name no module. */
function declareModules({ source, present, future }: Writing): void {
  const [first] = present.lessons;
  const list = required(first && source.holder(source.itemOf(first.entry))?.collection, "list");
  const parent = source.holder(list);
  if (!parent?.pair || parent.collection.flow) throw new Unsupported("No place for modules");
  const isCounted = present.lessons.some((lesson) => lesson.pointers.length === 0);
  const pieces = future.map(({ id, title, lessons }) =>
    firstEntry(source, { id, title, ...(isCounted && { lessons: String(lessons.length) }) }, false),
  );
  const style = styleOf(source, list.flow || isMap(list) ? undefined : list);
  const { start, from } = slotOf(source, list);
  const lines = shift(`\n${writePair("modules", writeList(pieces, style, false))}`, source.column(start));
  source.replace(from, from, `${lines.slice(1)}\n`);
}
