import type { DraftModule, Outline } from "./outline-draft.ts";

/**
 * The same outline, as an edit of one that somebody else has saved meanwhile. A row that they still have, wherever and
 * under whatever title, keeps its text and its details. Any other is added as new.
 */
export function rebaseOutline(modules: DraftModule[], theirs: Outline): DraftModule[] {
  const moduleIndexes = counterparts(modules, theirs);
  const theirLessons = theirs.flatMap(({ lessons }) => lessons);
  const lessonIndexes = counterparts(
    modules.flatMap(({ lessons }) => lessons),
    theirLessons,
  );
  return modules.map((module) => ({
    ...module,
    from: moduleIndexes.get(module.key) ?? null,
    lessons: module.lessons.map((lesson) => ({
      ...lesson,
      from: theirLessons[lessonIndexes.get(lesson.key) ?? -1]?.id ?? null,
    })),
  }));
}

interface Theirs {
  title: string;
  documentId: string | null;
}

interface Mine {
  key: string;
  from: unknown;
  title: string;
  was?: Theirs;
}

/** By the key of each of my rows, the index of theirs: the one with the same document, or else the same title. */
function counterparts(mine: Mine[], theirs: Theirs[]): Map<string, number> {
  const found = new Map<string, number>();
  const taken = new Set<number>();
  const tests: ((row: Mine, other: Theirs) => boolean)[] = [
    ({ from, was }, { documentId }) => from !== null && documentId !== null && documentId === was?.documentId,
    ({ from, was }, { title }) => from !== null && title === was?.title,
    (row, { title }) => title === row.title,
  ];
  for (const isSame of tests) {
    for (const row of mine.filter(({ key }) => !found.has(key))) {
      const index = theirs.findIndex((other, at) => !taken.has(at) && isSame(row, other));
      if (index < 0) continue;
      found.set(row.key, index);
      taken.add(index);
    }
  }
  return found;
}
