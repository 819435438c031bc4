import type { CourseSetting } from "@dogear/formats/brief";
import type { StructuredPrompt } from "@dogear/llm";
import { z } from "zod";
import { field, type Guide, lessonSystem, lines, sharedPart, termsOf } from "./parts/blueprint.ts";
import { delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { scalable } from "./parts/setting.ts";

export interface Excerpt {
  /** A source's path, or "Lesson 1.2, Wedging, which comes earlier". */
  from: string;
  text: string;
}

/** What a lesson is held against. */
export interface Evidence {
  sources: Excerpt[];
  lessons: Excerpt[];
}

export interface FactCheckRequest {
  title: string;
  module: string;
  /** The lesson, or a part of one that is too long for a call. */
  text: string;
  part: number;
  parts: number;
  guide: Guide | undefined;
  hasSources: boolean;
  /** A small context gets a share of it. */
  evidence(share: number): Evidence;
}

/** In characters: the most that a call is shown beside the lesson. */
export const CHECK_SIZES = { sources: 30_000, lessons: 10_000 };
export const SMALLEST_PART = 1_500;
const LARGEST_PART = 30_000;
/** Of the room in a small context. The rest is for what the lesson is held against. */
const LESSON_SHARE = 0.45;

/** How much of a lesson one call checks, where the prompt has room for so many characters. */
export function partSizeWithin(room: number): number {
  return Math.max(SMALLEST_PART, Math.min(LARGEST_PART, room * LESSON_SHARE));
}

const KINDS = ["contradicted", "unsupported", "false", "inconsistent"] as const;
const MOST_REMARKS = 12;
const LONGEST_FIELD = 3_000;

const answerSchema = z.object({
  findings: z.array(
    z.object({
      claim: z.string(),
      quotation: z.string().nullish(),
      why: z.string().min(1),
      kind: z.enum(KINDS),
    }),
  ),
});
export type Remark = z.infer<typeof answerSchema>["findings"][number];

function shapeOf(most: number, longest: number) {
  const text = z.string().max(longest);
  const remark = z.object({ claim: text, quotation: text, why: text, kind: z.enum(KINDS) });
  return z.object({ findings: z.array(remark).max(most) });
}

const ROLE =
  "This time you write nothing for students. You are the fact checker, who reads the lesson below before it is " +
  "published. Somebody else wrote it, and it may have errors that sound as confident as the rest.";

const READING = `Go through it sentence by sentence, with its lists, tables, code, exercises, answers and review. Test each name, date, number, unit, definition, command, option, output, order of steps, cause and effect, and each "always", "never" and "only", against the texts above and against what you know. An error is often one changed word in a sentence that is otherwise right.`;

const AGAINST_SOURCES = `- "contradicted": a source passage says otherwise. The sources are the authority, even where you would say something else.
- "unsupported": a specific thing that it gives as real, such as a statistic, a study, a quotation, a law, or a rule or figure of the author's own organisation, which no passage bears out and which you do not know to be true. The passages are only part of the sources, so their silence alone is no finding.`;

const AGAINST_KNOWLEDGE = `- "false": you know it to be wrong, and anyone who knows the subject would agree.
- "inconsistent": it cannot be true together with another lesson or the blueprint: another value or name for the same thing, another meaning for a term, or a state of the running example that the earlier lessons did not leave. The example moving on from one lesson to the next is no conflict. Where the other lesson is the one that is wrong, report nothing: it has a check of its own.`;

const RESTRAINT = `These are not findings: invented examples, characters and their numbers; analogies; common knowledge; advice and opinion; a simplification that is fair for these students; a mistake that the lesson shows as a mistake; what the lesson leaves out; wording and style. Each finding takes the author's time, so report only what they would have to correct, and report all of that. Many lessons have nothing.`;

const FORM = `Answer with one JSON object and nothing else: {"findings": []} if there is nothing, or else one entry for each wrong statement, the gravest first.
{"findings": [{"claim": "…", "quotation": "…", "why": "…", "kind": "…"}]}
- "claim": the one sentence or line that is wrong, copied from <lesson_text> letter for letter.
- "quotation": for "contradicted" and "inconsistent", the one sentence or line that says otherwise, copied letter for letter from the text that has it, and never translated. For the other kinds, "". A program looks for both, and throws away a finding whose words it cannot find.
- "why": one or two sentences that say what is wrong, and what is right.`;

/** The part of a card that other lessons rely on. Its hook or its analogy cannot make a lesson wrong. */
function settledBy(guide: Guide | undefined, longest = LONGEST_FIELD): string {
  const card = guide?.card;
  if (!card) return "";
  return lines(
    field("Introduces", termsOf(card), longest),
    field("State before", card.before, longest),
    field("Changes, in order", card.changes, longest),
    field("State after", card.after, longest),
  );
}

/** All of the blueprint that a lesson's check is shown, and so may quote. */
export function quotableOf(guide: Guide | undefined): string {
  return paragraphs(sharedPart(guide), settledBy(guide));
}

export function factCheckPrompt(
  setting: CourseSetting,
  request: FactCheckRequest,
): StructuredPrompt<{ findings: Remark[] }> {
  const { title, module, text, part, parts, guide, hasSources } = request;
  const which = parts > 1 ? `, part ${part} of ${parts}` : "";
  return scalable(setting, (setting, share) => {
    const { sources, lessons } = request.evidence(share);
    return {
      purpose: "fact check",
      system: lessonSystem(setting, guide, share),
      prompt: paragraphs(
        taskLine(`Check the facts of the lesson "${title}" of the module "${module}"${which}`),
        ROLE,
        sources.length > 0 && "From the course's sources:",
        ...sources.map(({ from, text }) => delimit("source_passage", `From ${from}:\n${text}`)),
        lessons.length > 0 && "From the course's other lessons, which are not being checked now:",
        ...lessons.map(({ from, text }) => delimit("other_lesson", `${from}:\n${text}`)),
        guide?.card && "What the blueprint settled for this lesson. A lesson may go about it in its own way:",
        delimit("lesson_card", settledBy(guide, Math.max(200, LONGEST_FIELD * share))),
        `The lesson to check${which}:`,
        delimit("lesson_text", text),
        READING,
        ["Report a statement of the lesson that is:", hasSources && AGAINST_SOURCES, AGAINST_KNOWLEDGE]
          .filter(Boolean)
          .join("\n"),
        RESTRAINT,
        FORM,
      ),
      schema: answerSchema,
      shape: shapeOf(MOST_REMARKS, 600),
      tighterShape: shapeOf(3, 300),
      maxTokens: 3_000,
      expectedTokens: 250,
      simulate: () => JSON.stringify({ findings: [] }),
    };
  });
}
