import { groupBy } from "@dogear/basics";
import { firstHeading } from "@dogear/formats/markdown";
import { decodeText, escapeMarkdown, splitFrontMatter, wordsOf } from "@dogear/formats/text";
import { listRevisions, type Reader, type RevisionView, readEach } from "@dogear/state";
import { isWritten, writtenAt } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import { pairLessons } from "../model/pair-lessons.ts";
import { guessedTexts } from "./rows.ts";

/** A lesson that has had another title. Its stored text is left as it was written, and is put right as it is shown. */
export interface Retitling {
  title: string;
  formerTitles: string[];
  /** Its text was last written under one of them. */
  textIsOlder: boolean;
}

export function retitlingOf(
  title: string,
  head: RevisionView,
  history: RevisionView[],
): Retitling | undefined {
  const others = history.filter(({ attributes }) => (attributes.title ?? title) !== title);
  if (others.length === 0) return undefined;
  return {
    title,
    formerTitles: [...new Set(others.flatMap(({ attributes }) => attributes.title ?? []))],
    textIsOlder: others.some(({ position }) => position === writtenAt(head)),
  };
}

/** By document. A text that is only a guess for its row is not among them: it keeps the title that it had. */
export async function retitledLessons(db: Reader, course: Course): Promise<Map<string, Retitling>> {
  const revisions = (await listRevisions(db, course.id)).filter(({ kind }) => kind === "lesson");
  const histories = groupBy(revisions, ({ documentId }) => documentId);
  const guessed = guessedTexts(course);
  return new Map(
    pairLessons(course).slots.flatMap(({ entry, documentId, head }) => {
      if (!isWritten(head) || guessed.has(documentId)) return [];
      const retitling = retitlingOf(entry.title, head, histories.get(documentId) ?? []);
      return retitling ? [[documentId, retitling] as const] : [];
    }),
  );
}

/** The bytes of those of these files that would otherwise open with a title that their lesson no longer has. */
export async function retitledFiles(db: Reader, course: Course, files: readonly RevisionView[]) {
  const retitlings = await retitledLessons(db, course);
  const retitled = new Map<RevisionView, Buffer>();
  for await (const [file, bytes] of readEach(
    db,
    files.filter(({ documentId }) => retitlings.has(documentId)),
  )) {
    const retitling = retitlings.get(file.documentId);
    if (!bytes || !retitling) continue;
    const [text, lineEnd] = [decodeText(bytes), bytes.includes("\r\n") ? "\r\n" : "\n"];
    const changed = withNewTitle(text, retitling);
    if (changed !== text) retitled.set(file, Buffer.from(changed.replaceAll("\n", lineEnd)));
  }
  return retitled;
}

/** For a page that shows the title itself. */
export function withoutOldTitle(text: string, retitling: Retitling | undefined): string {
  return retitling ? replaceHeading(text, retitling, () => []) : text;
}

function withNewTitle(text: string, retitling: Retitling): string {
  const { title } = retitling;
  const headed = replaceHeading(text, retitling, (level) => [
    `${"#".repeat(level)} ${escapeMarkdown(title)}`,
  ]);
  const { body } = splitFrontMatter(headed);
  const frontMatter = headed
    .slice(0, headed.length - body.length)
    .replace(/^((?:lesson_)?title: *)([^\s|>].*)$/m, (line, key: string, old: string) =>
      isOutdated(old, retitling, true) ? `${key}${JSON.stringify(title)}` : line,
    );
  return frontMatter + body;
}

function replaceHeading(text: string, retitling: Retitling, heading: (level: number) => string[]): string {
  const { body } = splitFrontMatter(text);
  const lines = body.split("\n");
  const first = firstHeading(body);
  const opensText = first && /^(?:\s|<!--[\s\S]*?-->)*$/.test(lines.slice(0, first.start).join("\n"));
  if (!opensText || !isOutdated(first.text, retitling, first.level === 1)) return text;
  lines.splice(first.start, first.end - first.start, ...heading(first.level));
  return text.slice(0, text.length - body.length) + lines.join("\n");
}

function isOutdated(
  words: string,
  { title, formerTitles, textIsOlder }: Retitling,
  isTitle: boolean,
): boolean {
  const plain = (text: string) => wordsOf(text).join(" ");
  if (isTitle && textIsOlder) return true;
  const names = (each: string) =>
    plain(words) === plain(each) || (isTitle && plain(words).endsWith(` ${plain(each)}`));
  return !names(title) && formerTitles.some(names);
}
