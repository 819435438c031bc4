import type { RevisionView } from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { KINDS, keyOf } from "../kinds/table.ts";
import { isByPerson, isWritten } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import type { PlanChoices } from "../model/order.ts";
import { mayHaveDoubts, nameOf, type Row, type Rows, rowsInDoubt, rowsOf } from "./rows.ts";

/** A lesson or a quiz that is written, under the number and the title that it had. */
export interface SpareText {
  kind: Row["kind"];
  documentId: string;
  /** How a choice names it: "1.2" or "quiz:1". */
  key: string;
  id: string;
  title: string;
  /** The name of the row that it had. */
  caption: string;
  byPerson: boolean;
}

/** A question for a person: is this row one that the course had, retitled, or a new one? */
export interface Doubt extends Pick<Row, "kind" | "key" | "id" | "title"> {
  caption: string;
  /** The likeliest of the spare texts, if one stands out. */
  guess: SpareText | undefined;
  /** The plan cannot be carried out without the answer. */
  open: boolean;
}

export interface Doubts {
  questions: Doubt[];
  /** All the texts that an answer can name. */
  texts: SpareText[];
}

function spareText(kind: Row["kind"], head: RevisionView): SpareText {
  const row = { kind, ...nameOf(head) };
  return {
    ...row,
    key: keyOf(row),
    caption: captionOf(row),
    documentId: head.documentId,
    byPerson: isByPerson(head),
  };
}

function captionOf({ kind, id, title }: Pick<Row, "kind" | "id" | "title">): string {
  return KINDS[kind].per === "module" ? `Module ${id}, ${title}` : `${id} ${title}`;
}

/** The texts that no row has for sure. */
export function spareHeads({ rows, leftOver }: Rows): RevisionView[] {
  const guessed = rows.filter(({ doubtful }) => doubtful).map(({ head }) => head);
  return [...new Set([...guessed, ...leftOver].filter(isWritten))];
}

/**
 * What is in doubt since the curriculum's text was edited. No answer is needed where both would come to the same:
 * the row is to be written again in any case, and no person's words are at stake.
 */
export function doubtsOf(course: Course, items: readonly PlanItem[], choices: PlanChoices): Doubts {
  const doubts: Doubts = { questions: [], texts: [] };
  if (!mayHaveDoubts(course)) return doubts;
  const planned = new Map(items.map((item) => [item.key, item]));
  const { lessons, modules } = rowsOf(course);

  for (const [kind, all] of [
    ["lesson", lessons],
    ["quiz", modules],
  ] as const) {
    const asked = rowsInDoubt(all).filter(({ key }) => planned.has(key));
    if (asked.length === 0) continue;
    const dropsOwnWords = all.leftOver.some((head) => isWritten(head) && isByPerson(head));
    const isSettled = (key: string) => {
      const { write, carried, verdict } = planned.get(key) ?? {};
      const asked = choices.drift === "update" || choices.rewrite.includes(key);
      const follows = kind === "quiz" && verdict === "stale";
      return write && (choices.drift === "fresh" || ((asked || carried || follows) && !dropsOwnWords));
    };
    doubts.texts.push(...spareHeads(all).map((head) => spareText(kind, head)));
    for (const { key, id, title, head } of asked) {
      const guess = isWritten(head) ? spareText(kind, head) : undefined;
      const caption = captionOf({ kind, id, title });
      doubts.questions.push({ kind, key, id, title, caption, guess, open: !isSettled(key) });
    }
  }
  return doubts;
}
