import { markupIn, type Page } from "../book/book.ts";
import { linksElsewhere } from "./lms-markup.ts";

/** What a cartridge, or an importer whose source was read, makes less of than the other formats do. */
export function cartridgeLosses(page: Pick<Page, "id" | "body" | "questions">): string[] {
  const { id, questions } = page;
  const losses: [boolean, string][] = [
    [
      linksElsewhere(markupIn(page), id),
      "links to another page. An LMS gives pages addresses of its own, so only the link's words are kept.",
    ],
    [
      questions.some(({ kind, options, right }) => kind === "several" && right.length < options.length),
      "has a question with several right answers. In Moodle, ticking every box earns the whole point until you give the wrong options a negative grade there.",
    ],
    [
      questions.some(({ accepted }) => accepted.some((answer) => answer.includes("*"))),
      "accepts an answer with a * in it, which Moodle takes to stand for any text.",
    ],
    [
      questions.some(({ explanation }) => explanation?.text.includes("<img ")),
      "has an image in an explanation, which Moodle and Canvas do not link to its file.",
    ],
  ];
  return losses.flatMap(([applies, loss]) => (applies ? loss : []));
}
