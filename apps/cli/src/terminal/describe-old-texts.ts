import type { CourseView, Quote } from "@dogear/course";
import { command, lessonName, named, table } from "./words.ts";

const YOURS = "a person's words";

/** The questions that a plan cannot do without, and how to answer them. */
export function describeDoubts({ doubts }: Quote, name: string): string[] {
  const open = doubts.questions.filter(({ open }) => open);
  const [first] = open;
  if (!first) return [];
  const was = ({ key, title, byPerson }: Quote["doubts"]["texts"][number]) =>
    `${key} "${title}"${byPerson ? ` (${YOURS})` : ""}`;
  const guessed = new Set(open.map(({ guess }) => guess?.documentId));
  const others = doubts.texts.filter(({ documentId }) => !guessed.has(documentId));
  const other = others.find(({ kind }) => kind === first.kind);
  const generate = (...flags: string[]) => command("generate", name, ...flags);
  const some = open.length > 1 ? "all" : first.key;
  return [
    "Dogear cannot tell whether these were only retitled, or are new:",
    ...table(
      open.map(({ key, title, guess }) => [`  ${key} "${title}"`, guess ? `may be ${was(guess)}` : ""]),
    ),
    ...named("Texts with no place", others.map(was)),
    ...table([
      ...(open.some(({ guess }) => guess)
        ? [["  Only retitled, so keep the text:", generate("--same", some)]]
        : []),
      ...(other ? [["  It is one of the others:", generate("--same", `${first.key}=${other.id}`)]] : []),
      ["  New, so write it:", generate("--new", some)],
    ]),
    "Both flags take several numbers, with commas between. The answer is remembered.",
  ];
}

/** What a plan would pay for again although its old text is kept. */
export function offeredBack({ items }: Quote): Quote["items"] {
  return items.filter(({ oldText }) => oldText !== undefined);
}

export function describeOffer(quote: Quote, name: string): string[] {
  const labels = offeredBack(quote).map(
    (item) => `${item.label}${item.oldText?.byPerson ? ` (${YOURS})` : ""}`,
  );
  if (labels.length === 0) return [];
  return [
    ...named("Missing, with the old text kept", labels),
    `Bring that back, free, instead of paying for it again: ${command("bring-back", name, "missing")}`,
  ];
}

export function describeRecoverable({ lessons, assessments, removed }: CourseView, name: string): string[] {
  const missing = [...lessons, ...assessments].filter(({ hasOldText }) => hasOldText);
  const rows = [
    ...missing.map(({ key, title }) => ["  missing", lessonName({ id: key, title })]),
    ...removed.map((lesson) => ["  removed", lessonName(lesson), lesson.byPerson ? YOURS : ""]),
  ];
  const example = missing[0]?.key ?? removed[0]?.title;
  if (example === undefined) return ["No lesson is missing or removed, so there is nothing to bring back."];
  return [...table(rows), `Bring one back, free: ${command("bring-back", name, example)}`];
}
