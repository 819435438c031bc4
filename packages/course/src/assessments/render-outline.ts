import { escapeMarkdown } from "../text/escape-markdown.ts";

export interface CourseOutline {
  title: string;
  modules: {
    title: string;
    description?: string | undefined;
    lessons: { id: string; title: string; path: string }[];
  }[];
}

/** The text of course-outline.md. It adds no words of its own, so it suits a course in any language. */
export function renderOutline({ title, modules }: CourseOutline): string {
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
