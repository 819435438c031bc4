import { badInput, DogearError } from "@dogear/errors";
import { readQuiz, unmarkableLines } from "@dogear/formats/quiz";
import { decodeText, readYaml } from "@dogear/formats/text";
import { hex, type Reader, type RevisionView, readEach } from "@dogear/state";
import { LRUCache } from "lru-cache";
import { isWritten, ofKind } from "./documents.ts";

/** Any other quiz is prose, and is shown as it is written. */
const STRUCTURED = /\.(?:ya?ml|json)$/i;

/**
 * Refuses an edit of a quiz that exports would leave out, whole or in part. Questions that could not be marked before
 * the edit, such as open ones that came with an import, are no reason to.
 */
export function refuseBrokenQuiz(text: string, before: string, path: string): void {
  if (!STRUCTURED.test(path) || text.trim() === "") return;
  readYaml(text, path);
  const [is, was] = [readQuiz(text), readQuiz(before)];
  if (is.skipped > was.skipped) {
    const lines = unmarkableLines(text);
    const where =
      lines.length === 1
        ? `line ${lines[0]}: this question`
        : `lines ${lines.join(", ")}: each of these questions`;
    throw badInput(
      "invalid-quiz",
      `${path}, ${where} needs its text and a right answer.`,
      'Mark each right one of two or more options with "correct: true". Without options, give "answer: true", "answer: false", or the answers to type under "accept:".',
    );
  }
  if (is.questions.length === 0 && (was.questions.length > 0 || before.trim() === "")) {
    throw badInput(
      "invalid-quiz",
      `${path}, line 1: it has no list of questions.`,
      'List them under "questions:", each with its "question" and its "options", "answer" or "accept".',
    );
  }
}

/** By checksum and path, with "" for one that can be read. */
const faults = new LRUCache<string, string>({ max: 10_000 });

/** The quizzes that came from a folder or an upload as broken YAML, each with its file and line, by document. */
export async function brokenQuizzes(
  db: Reader,
  documents: readonly RevisionView[],
): Promise<Map<string, string>> {
  const keyOf = ({ sha256, path }: RevisionView) => `${hex(sha256)}${path}`;
  const quizzes = ofKind(documents, "quiz").filter(
    (quiz) => isWritten(quiz) && quiz.origin !== "model" && STRUCTURED.test(quiz.path),
  );
  for await (const [quiz, bytes] of readEach(
    db,
    quizzes.filter((each) => !faults.has(keyOf(each))),
  ))
    if (bytes) faults.set(keyOf(quiz), faultOf(decodeText(bytes), quiz.path));
  return new Map(
    quizzes.flatMap((quiz) => {
      const fault = faults.get(keyOf(quiz));
      return fault ? [[quiz.documentId, fault] as const] : [];
    }),
  );
}

function faultOf(text: string, path: string): string {
  try {
    readYaml(text, path);
    return "";
  } catch (error) {
    if (error instanceof DogearError) return `${error.message} ${error.hint}`;
    throw error;
  }
}
