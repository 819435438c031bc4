import { badInput } from "@dogear/errors";
import type { Curriculum, LessonEntry } from "@dogear/formats/curriculum";
import type { OutlineEdit } from "@dogear/formats/curriculum/edit";
import { addDetails, copyEntry, editCurriculum, outlineOf } from "@dogear/formats/curriculum/edit";
import { decodeText, pairUp } from "@dogear/formats/text";
import { addApproval, type Log, listRevisions, type RevisionView, readContent } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { type Origins, originsAt, originsOfEdit } from "../../identity/follow-edit.ts";
import {
  lastTexts,
  missingTexts,
  type OldText,
  type RemovedLesson,
  removedLessons,
} from "../../identity/old-texts.ts";
import { rowsOf } from "../../identity/rows.ts";
import type { PlanItem } from "../../kinds/kind.ts";
import { isWritten } from "../../model/documents.ts";
import { type Course, loadCourse } from "../../model/load-course.ts";
import { inputAt } from "../../model/load-input.ts";
import { survey } from "../../plan/make-plan.ts";
import { inputPlace } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";
import { type Return, returnTo } from "./go-back.ts";
import { inSentence, save } from "./save-document.ts";

const ALL_MISSING = "missing";

/**
 * Brings back, free, the old text of what is missing, and lessons that were removed, each to its place. A name is a
 * document's id, a plan's key, a lesson's title, a removed one's old number, or "missing" for all that is. Resolves to what
 * came back.
 */
export async function bringBack(editor: Editor, names: readonly string[]): Promise<string[]> {
  const labels: string[] = [];
  await editCourse(editor, async (log, course) => {
    const items = survey(course);
    const texts = await missingTexts(log.tx, items);
    const missing = items.filter(({ documentId }) => texts.has(documentId));
    const removed = await removedLessons(log.tx, course, items);
    const chosen = new Set<PlanItem | RemovedLesson>(
      names.flatMap((name) => find(course, name, missing, removed)),
    );

    const returning = missing.filter((item) => chosen.has(item));
    await returnTo(
      log,
      course,
      await versionsOf(
        log,
        returning.flatMap(({ head }) => head ?? []),
        texts,
      ),
    );
    labels.push(...returning.map((item) => inSentence(item.label)));
    for (const lesson of removed.filter((each) => chosen.has(each))) {
      await putBackInCurriculum(log, await loadCourse(log.tx, course), lesson);
      labels.push(`"${lesson.title}"`);
    }
    if (labels.length === 0) return undefined;
    return `Brought back ${labels.length > 3 ? `${labels.length} texts` : labels.join(", ")}`;
  });
  return labels;
}

function find(course: Course, name: string, missing: PlanItem[], removed: RemovedLesson[]) {
  if (name === ALL_MISSING) return missing;
  const is = (...names: string[]) => names.some((each) => each.toLowerCase() === name.toLowerCase());
  const found = [
    ...missing.filter(({ documentId, key, kind, title }) =>
      is(documentId, key, kind === "lesson" ? title : key),
    ),
    ...removed.filter(({ documentId, id, title }) => is(documentId, id, title)),
  ];
  if (found.length === 1) return found;
  if (found.length === 0) {
    const hint = `It may be back already. \`dogear bring-back ${course.slug}\` lists what there is.`;
    throw badInput(
      "nothing-to-bring-back",
      `${course.slug} has no missing or removed lesson "${name}".`,
      hint,
    );
  }
  const each = found.map(({ documentId, title }) => `${documentId} ("${title}")`);
  throw badInput(
    "ambiguous-lesson",
    `More than one lesson was "${name}".`,
    `Name it by its id: ${each.join(", ")}.`,
  );
}

async function versionsOf(log: Log, heads: RevisionView[], texts: Map<string, OldText>): Promise<Return[]> {
  const returns: Return[] = [];
  for (const head of heads) {
    const history = await listRevisions(log.tx, log.workspaceId, head.documentId);
    const version = history.find(({ position }) => position === texts.get(head.documentId)?.position);
    if (version) returns.push({ head, version });
  }
  return returns;
}

async function putBackInCurriculum(log: Log, course: Course, lesson: RemovedLesson): Promise<void> {
  const { good, trouble } = course.curriculum;
  if (trouble || !good) {
    const message = trouble ?? `${course.slug} has no curriculum.`;
    throw badInput("unusable-curriculum", message, "Mend the curriculum, and then bring the lesson back.");
  }
  const former = await formerPlace(log, course, lesson);
  const { outline, index } = withLesson(course, good.parsed, lesson, former);
  const origins = originsOfEdit(course, outline);
  origins.lessons[index] = lesson.documentId;

  const gone = course.documents.filter((head) => head.documentId === lesson.documentId && !isWritten(head));
  await returnTo(log, course, await versionsOf(log, gone, await lastTexts(log.tx, gone)));
  const place = inputPlace(course, "curriculum");
  const edit = (text: string) => {
    const bare = editCurriculum(text, place.path, outline);
    if (!former) return bare;
    const earlier = { text: former.text, outline: asEditOf(former, outline, origins) };
    const newModule = outline.modules.findIndex(({ from }) => from === null);
    const homed = newModule < 0 ? bare : copyEntry(bare, place.path, earlier, "module", newModule);
    const copied = copyEntry(homed, place.path, earlier, "lesson", index);
    return addDetails(copied, place.path, index, former.entry.details);
  };
  await save(log, course, place, good.revision.position, edit, origins);

  // With no other edit waiting to be confirmed, this one needs no second yes.
  const { head } = (await loadCourse(log.tx, course)).curriculum;
  if (head && course.approval && !course.confirmed) await addApproval(log, head.documentId, head.position);
}

interface FormerPlace {
  text: string;
  curriculum: Curriculum;
  origins: Origins;
  index: number;
  entry: LessonEntry;
}

/** The newest revision of the curriculum that had the lesson. */
async function formerPlace(
  log: Log,
  course: Course,
  { documentId }: RemovedLesson,
): Promise<FormerPlace | undefined> {
  const history = await listRevisions(log.tx, course.id, inputPlace(course, "curriculum").documentId);
  for (const revision of history.filter(isWritten).reverse()) {
    const then = await inputAt(log.tx, course.id, "curriculum", revision);
    if (!then) continue;
    const origins = await originsAt(log.tx, course, then);
    const index = origins.lessons.indexOf(documentId);
    const entry = then.parsed.lessons[index];
    if (!entry) continue;
    const text = decodeText(await readContent(log.tx, revision));
    return { text, curriculum: then.parsed, origins, index, entry };
  }
  return undefined;
}

/** The same outline, whose rows have these origins, as an edit of the former curriculum. */
function asEditOf(former: FormerPlace, { modules }: OutlineEdit, origins: Origins): OutlineEdit {
  const rows = modules.flatMap(({ lessons }) => lessons);
  const named = <Row extends { title: string }>(list: Row[], ids: Origins["lessons"]) =>
    list.map((row, at) => [row, { id: ids[at] ?? undefined, title: row.title }] as const);
  const find = <Row extends { title: string }>(now: { title: string }[], then: Row[], part: keyof Origins) =>
    pairUp(named(now, origins[part]), named(then, former.origins[part]), [
      ({ id }) => id,
      ({ title }) => title,
    ]);
  const oldLessons = find(rows, former.curriculum.lessons, "lessons");
  const oldModules = find(modules, former.curriculum.modules, "modules");
  return {
    modules: modules.map((module) => {
      const old = oldModules.get(module);
      return {
        from: old ? former.curriculum.modules.indexOf(old) : null,
        title: module.title,
        lessons: module.lessons.map((row) => ({ from: oldLessons.get(row)?.id ?? null, title: row.title })),
      };
    }),
  };
}

/** Today's outline with the lesson in its old module, after the nearest lesson that it came after. */
function withLesson(
  course: Course,
  today: Curriculum,
  lesson: RemovedLesson,
  former: FormerPlace | undefined,
) {
  const rows = rowsOf(course);
  const outline = outlineOf(today);
  const oldIndex = former?.entry.moduleIndex ?? outline.modules.length;
  const oldTitle = former?.curriculum.modules[oldIndex]?.title ?? (lesson.module || lesson.title);

  const siblings = (former?.curriculum.lessons ?? []).flatMap(({ title, moduleIndex }, at) => {
    if (moduleIndex !== oldIndex) return [];
    const id = former?.origins.lessons[at];
    const now = rows.lessons.rows.findIndex((row) => (id ? row.documentId === id : row.title === title));
    return today.lessons[now] ? [{ ...today.lessons[now], before: at < (former?.index ?? 0) }] : [];
  });
  const home = [
    rows.modules.rows.findIndex(({ documentId }) => documentId === former?.origins.modules[oldIndex]),
    today.modules.findIndex(({ title }) => title === oldTitle),
    siblings[0]?.moduleIndex ?? -1,
  ].find((found) => found >= 0);

  const module = outline.modules[home ?? -1] ?? { from: null, title: oldTitle, lessons: [] };
  if (home === undefined) outline.modules.splice(oldIndex, 0, module);
  const above = siblings.findLast(({ before, moduleIndex }) => before && moduleIndex === home);
  const row = { from: null, title: former?.entry.title ?? lesson.title };
  module.lessons.splice(module.lessons.findIndex(({ from }) => from === above?.id) + 1, 0, row);
  return { outline, index: outline.modules.flatMap(({ lessons }) => lessons).indexOf(row) };
}
