import { Document, Scalar } from "yaml";
import { escapeMarkdown } from "../text/normalise-text.ts";

export interface CurriculumDraft {
  title: string;
  language?: string | undefined;
  modules: DraftModule[];
}

export interface DraftModule {
  title: string;
  description?: string | undefined;
  lessons: DraftLesson[];
}

/** A drafted lesson has everything but an id. One listed from an existing file has only its id and title. */
export interface DraftLesson {
  id?: string | undefined;
  title: string;
  objectives?: string[] | undefined;
  keyConcepts?: string[] | undefined;
  durationMinutes?: number | undefined;
}

/** The text of curriculum.yaml. A lesson with no id is numbered by its place, around the ids already taken. */
export function renderCurriculum({ title, language, modules }: CurriculumDraft): string {
  const taken = new Set(modules.flatMap(({ lessons }) => lessons.map(({ id }) => id)));
  const freeId = (module: number, place: number): string => {
    const id = `${module}.${place}`;
    if (taken.has(id)) return freeId(module, place + 1);
    taken.add(id);
    return id;
  };
  const listed = (items: string[] | undefined) => (items?.length ? items.map(quoted) : undefined);

  return new Document({
    title: quoted(title),
    language: quoted(language),
    modules: modules.map((module, moduleIndex) => ({
      module_id: moduleIndex + 1,
      module_title: quoted(module.title),
      description: quoted(module.description),
      lessons: module.lessons.map((lesson, index) => ({
        lesson_id: quoted(lesson.id ?? freeId(moduleIndex + 1, index + 1)),
        lesson_title: quoted(lesson.title),
        duration_minutes: lesson.durationMinutes,
        learning_objectives: listed(lesson.objectives),
        key_concepts: listed(lesson.keyConcepts),
      })),
    })),
  }).toString({ lineWidth: 0 });
}

/** Always in quotes, so that a person can type a colon into a title without breaking the file. */
function quoted(text: string | undefined): Scalar<string> | undefined {
  return text ? Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE }) : undefined;
}

export interface Contents {
  title: string;
  modules: {
    title: string;
    description?: string | undefined;
    lessons: { id: string; title: string; path: string }[];
  }[];
}

/** The text of course-outline.md. It adds no words of its own, so it suits a course in any language. */
export function renderContents({ title, modules }: Contents): string {
  const blocks = modules.flatMap((module) => [
    `## ${escapeMarkdown(module.title)}`,
    escapeMarkdown(module.description ?? "").replace(/^(\d*)((?<=\d)[.)]|(?<!\d)[-+])/, "$1\\$2"),
    module.lessons
      .map((lesson) => `- [${escapeMarkdown(`${lesson.id} ${lesson.title}`)}](${linkTo(lesson.path)})`)
      .join("\n"),
  ]);
  return `${[`# ${escapeMarkdown(title)}`, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

/** Letters of any script stay readable. Whatever a link or a URL would take for syntax is encoded. */
function linkTo(path: string): string {
  return path.replace(/[^\p{L}\p{M}\p{N}/._-]/gu, (character) =>
    Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}
