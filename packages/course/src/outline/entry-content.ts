import { type Entry, isLessonCountKey, nameOf } from "../curriculum/entries.ts";
import { looksLikeId, numbersIn, splitNumber } from "../curriculum/numbering.ts";
import { countOf, fieldsOf, textOf } from "../text/yaml-tree.ts";
import { padLike } from "./id-pattern.ts";
import { type Marks, TITLE_NUMBER } from "./marks.ts";
import { kindOfName } from "./module-pointers.ts";
import type { FutureLesson, FutureModule, PresentModule } from "./plan-outline.ts";

/** What an entry should say, in the parts that an outline edit can change. */
export interface Content {
  /** As it is to be written, with any number in front of it. */
  title: string;
  values: Marks;
  /** Pairs, ready written, that a new entry needs and its neighbour lacks. */
  added?: string[];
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
