import type { DraftModule, Outline } from "./outline-draft.ts";

/**
 * The same outline, as an edit of one that somebody else has saved meanwhile. An entry that they still have,
 * under the title it had or has here, keeps its details. Any other is added as new.
 */
export function rebaseOutline(modules: DraftModule[], opened: Outline, theirs: Outline): DraftModule[] {
  const openedTitles = new Map(opened.flatMap(({ lessons }) => lessons.map(({ id, title }) => [id, title])));
  const claimModule = claimer(
    theirs.map(({ title }, index) => ({ id: index, title })),
    new Set(opened.map(({ title }) => title)),
  );
  const claimLesson = claimer(
    theirs.flatMap(({ lessons }) => lessons),
    new Set(openedTitles.values()),
  );
  return modules.map((module) => ({
    ...module,
    from: claimModule(module, module.from === null ? undefined : opened[module.from]?.title),
    lessons: module.lessons.map((lesson) => ({
      ...lesson,
      from: claimLesson(lesson, lesson.from === null ? undefined : openedTitles.get(lesson.from)),
    })),
  }));
}

function claimer<Id>(theirs: { id: Id; title: string }[], openedTitles: ReadonlySet<string>) {
  const free = [...theirs];
  return (mine: { from: Id | null; title: string }, openedAs: string | undefined): Id | null => {
    const index = [
      free.findIndex(({ title }) => title === openedAs),
      free.findIndex(({ title }) => title === mine.title),
      // They retitled it where it stood.
      free.findIndex(({ id, title }) => id === mine.from && !openedTitles.has(title)),
    ].find((found) => found >= 0);
    return index === undefined ? null : (free.splice(index, 1)[0]?.id ?? null);
  };
}
