import { setImmediate as letOthersRun } from "node:timers/promises";
import type { AnchorKind } from "@dogear/db";
import { badInput } from "@dogear/errors";
import {
  followPassage,
  followQuestion,
  LONGEST_PASSAGE,
  type Mark,
  markPassage,
  markQuestion,
  type Passage,
} from "@dogear/formats/passages";
import { readQuiz } from "@dogear/formats/quiz";
import { decodeText } from "@dogear/formats/text";
import { hex, type Reader, type RevisionView, readIntact, storableText } from "@dogear/state";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { isReadable, type Subject } from "./change-feedback.ts";

const words = (most: number) => z.string().max(most).overwrite(storableText);

/** What a thread is to be about. A passage is quoted from the text as it is rendered, and a question counted from 0. */
export const anchorSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("passage"),
    quote: words(LONGEST_PASSAGE).regex(/\S/, "Select some words."),
    prefix: words(200),
    suffix: words(200),
  }),
  z.object({ kind: z.literal("question"), index: z.int().min(0) }),
  z.object({ kind: z.literal("whole") }),
]);
export type Anchor = z.infer<typeof anchorSchema>;

/** Where a thread belongs in today's text. It is `changed` if that no longer reads as it did. */
export type ThreadPlace =
  | { kind: "whole" }
  | { kind: "gone" }
  | { kind: "question"; index: number; changed: boolean }
  | { kind: "passage"; passage: Passage; changed: boolean };

type Marked = Mark & { anchor: AnchorKind };

/** What to store of an anchor, taken from the revision that its author was reading. */
export async function markAnchor(db: Reader, seen: RevisionView, anchor: Anchor): Promise<Marked> {
  if (anchor.kind === "whole") return { anchor: "whole", quote: "", prefix: "", suffix: "", rival: 0 };
  if (anchor.kind === "passage" && seen.kind !== "quiz") {
    const { kind, ...passage } = anchor;
    return { anchor: kind, ...markPassage(await wordsOf(db, seen), passage) };
  }
  const mark = anchor.kind === "question" && markQuestion(await questionsOf(db, seen), anchor.index);
  if (mark) return { anchor: "question", ...mark };
  throw badInput(
    "bad-anchor",
    `This ${seen.kind} has no such ${anchor.kind} to comment on.`,
    "Comment on a passage of a lesson, on one question of a quiz, or on the whole.",
  );
}

/** An anchor in an earlier revision, for today's. Only a question's number needs it. */
export async function carryAnchor(
  db: Reader,
  seen: RevisionView,
  today: Subject,
  anchor: Anchor,
): Promise<Anchor> {
  if (anchor.kind !== "question" || seen.position === today.head.position) return anchor;
  const found = followQuestion(await questionsOf(db, today.head), await markAnchor(db, seen, anchor));
  return found ? { kind: "question", index: found.index } : { kind: "whole" };
}

/** By thread and checksum, since every open page asks again after each comment. */
const places = new LRUCache<string, ThreadPlace>({ max: 20_000 });

export async function placeOf(
  db: Reader,
  subject: Subject,
  thread: Marked & { id: string },
): Promise<ThreadPlace> {
  if (!isReadable(subject)) return { kind: "gone" };
  const key = `${thread.id} ${checksumOf(subject.head)}`;
  const place = places.get(key) ?? (await follow(db, subject.head, thread));
  places.set(key, place);
  return place;
}

async function follow(db: Reader, head: RevisionView, thread: Marked): Promise<ThreadPlace> {
  if (thread.anchor === "whole") return { kind: "whole" };
  if (thread.anchor === "question") {
    const found = followQuestion(await questionsOf(db, head), thread);
    return found ? { kind: "question", ...found } : { kind: "gone" };
  }
  // A dashboard has other viewers, and a thousand passages take seconds.
  await letOthersRun();
  const found = followPassage(await wordsOf(db, head), thread);
  return found ? { kind: "passage", ...found } : { kind: "gone" };
}

const checksumOf = ({ sha256 }: RevisionView) => hex(sha256);

async function textOf(db: Reader, revision: RevisionView): Promise<string> {
  return decodeText((await readIntact(db, revision)) ?? Buffer.alloc(0));
}

/** As learners read them, since a guest is shown the one that their thread quotes. */
async function questionsOf(db: Reader, revision: RevisionView) {
  if (revision.kind !== "quiz") return [];
  const { readQuestion } = await import("@dogear/formats/passages/read-words");
  const { questions } = readQuiz(await textOf(db, revision));
  return questions.map((each) => ({ ...each, question: readQuestion(each.question) }));
}

const known = new LRUCache<string, string>({
  maxSize: 10_000_000,
  sizeCalculation: ({ length }) => length + 1,
});

async function wordsOf(db: Reader, revision: RevisionView): Promise<string> {
  const key = checksumOf(revision);
  // Most commands read no comment, and so never load the parser of HTML.
  const { readWords } = await import("@dogear/formats/passages/read-words");
  const text = known.get(key) ?? storableText(readWords(await textOf(db, revision)));
  if (text) known.set(key, text);
  return text;
}
