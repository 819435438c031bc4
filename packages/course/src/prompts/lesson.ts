import type { CourseSetting } from "@dogear/formats/brief";
import { onceFor } from "@dogear/formats/text";
import type { Prompt } from "@dogear/llm";
import { stringify } from "yaml";
import { bullets, clip, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { type LessonBrief, lessonLength, shareOf } from "./parts/lesson-brief.ts";
import { courseSystem, scalable } from "./parts/setting.ts";
import { simulateLesson } from "./simulated/lesson.ts";

export type { LessonBrief };

export interface Rewrite {
  text: string;
  findings: string[];
  /** 1 for the first rewrite. */
  round: number;
}

export const LESSON_MAX_TOKENS = 8_000;
const ENTRY_LENGTH = 8_000;
/** With less room than this, a rewrite is better spent on the sources than on the draft that failed. */
const LEAST_SHARE_WITH_DRAFT = 0.5;

// `checkLesson` recognises this form without knowing the language, so the two change together.
export const LESSON_FORM = `Give the lesson this form, in Markdown. Word every heading yourself, in the course's language.

1. The title, exactly as given, as a # heading.
2. A hook, straight under the title with no heading of its own: one or two short paragraphs that put the student in a situation they recognise, or before a puzzle that this lesson solves. No greeting, no definition, no "in this lesson".
3. Goal, under a ## heading. In one to three sentences: what the student will be able to do by the end, as something one could watch them do, and what it gains them.
4. Position, under a ## heading that means "where you are". In two to four sentences: what they can already do, what probably still goes wrong or feels hard, and why this is the right next move. Be honest about the difficulty, and never talk down.
5. Steps, under a ## heading, followed at once by three to five ### headings numbered from 1, each saying what that step achieves. This is about three quarters of the lesson.
   - Each step teaches one core concept: what it is, why it works, and an example worked through to its result. Between them the steps cover every objective and key concept in the entry.
   - Give less help as you go: work the first example in full, and let the student try the last before you show how it comes out.
   - Show the most likely mistake, how to notice it and how to recover.
   - Make the hardest idea visible. Use an analogy from the student's world, set as a > quotation, and say where it stops holding; or a diagram, as a table or as plain text with arrows in a code fence. Use both only if each adds something.
   - End each step but the last with a transition: one short sentence, in a paragraph of its own, that says what is now settled and why the next step is needed.
   - Come back to the hook, and resolve it.
6. Reflection, under a ## heading: a list of two or three open questions, each ending in a question mark, that make the student explain, predict or apply the idea to their own case. None can be answered with yes or no, or by copying a sentence.
7. Review, under a ## heading: three to five bullet points, each a full statement worth remembering, not the name of a topic. Nothing new.
8. A two-minute action, last, under a ## heading that says it takes 2 minutes, with the figure 2. One thing to do right now with what is at hand, and how the student will know that it is done.

Lessons get reordered, so never give this lesson, another lesson or a module a number, and do not say "the previous lesson" or "the next lesson". Refer to other material by its idea: "now that you can…".

Answer with the lesson alone: no preamble, no front matter, no code fence around it and no closing remark.`;

export function lessonPrompt(setting: CourseSetting, whole: LessonBrief): Prompt {
  const task = `Write ${nameOfLesson(whole)}${whole.instruction?.trim() ? " again, on request" : ""}`;
  return ask("lesson", setting, whole, (lesson) =>
    paragraphs(taskLine(task), describeLesson(lesson), LESSON_FORM),
  );
}

export function rewritePrompt(setting: CourseSetting, whole: LessonBrief, rewrite: Rewrite): Prompt {
  return ask(`rewrite ${rewrite.round}`, setting, whole, (lesson) => {
    const showsDraft = (lesson.share ?? 1) >= LEAST_SHARE_WITH_DRAFT;
    return paragraphs(
      taskLine(`Rewrite ${rewrite.round} of ${nameOfLesson(lesson)}`),
      describeLesson(lesson),
      showsDraft
        ? "An earlier draft fell short of the form below. Here it is, with what an automatic check found:"
        : "An earlier draft fell short of the form below. This is what an automatic check found:",
      showsDraft && delimit("earlier_draft", rewrite.text),
      delimit("check_findings", bullets(rewrite.findings)),
      showsDraft &&
        "Write the whole lesson again. Keep the explanations, examples and voice that already work. Meet each " +
          "finding with real teaching, since a heading over a token sentence helps nobody. If the draft already " +
          "has what a finding asks for, move it to the place and shape that the form gives it.",
      LESSON_FORM,
    );
  });
}

function ask(
  purpose: string,
  setting: CourseSetting,
  whole: LessonBrief,
  promptFor: (lesson: LessonBrief) => string,
): Prompt {
  return scalable(setting, (setting, share) => ({
    purpose,
    system: courseSystem(setting),
    prompt: promptFor(shareOf(whole, share)),
    maxTokens: LESSON_MAX_TOKENS,
    expectedTokens: lessonLength(whole.entry, share).tokens,
    document: { headed: true, title: whole.entry.title },
    simulate: () => simulateLesson(setting, whole),
  }));
}

export function nameOfLesson({ entry, module }: LessonBrief): string {
  return `the lesson "${entry.title}" of the module "${module.title}"`;
}

const detailsText = onceFor((details: LessonBrief["entry"]["details"]) =>
  Object.keys(details).length > 0 ? stringify(details, { lineWidth: 0 }) : "",
);

/** With `writing` off it is only background, for a call that does not write the lesson. */
export function describeLesson(
  { entry, module, before, after, passages, instruction, share = 1 }: LessonBrief,
  { writing = true } = {},
): string {
  const details = detailsText(entry.details);
  const entryLength = Math.max(1_000, ENTRY_LENGTH * share);
  return paragraphs(
    "The curriculum's entry for this lesson, and its module. If the entry gives no objective, choose the " +
      "one most useful skill that its title promises.",
    delimit("lesson_entry", clip(`${entry.title}\n${details}`, entryLength)),
    delimit("module_entry", clip(paragraphs(module.title, module.description), entryLength)),
    before.length > 0
      ? "Taught before it. Build on these without teaching them again:"
      : "No earlier lesson is listed, so assume only what the audience brings.",
    delimit("taught_before", bullets(before)),
    after.length > 0 && "Taught after it. Leave these topics to their own lessons:",
    delimit("taught_after", bullets(after)),
    passages.length > 0 &&
      "Passages from the author's own material, each under its file's name. Prefer their facts, methods, " +
        "terms and stories to your own, and pass over what is beside the point. The student has not seen " +
        "them, so do not refer to the files.",
    ...passages.map(({ source, text }) => delimit("source_passage", `${source}\n\n${text}`)),
    writing &&
      instruction?.trim() &&
      "The author asks for this in the new version. Follow it in matters of content, emphasis, tone and " +
        "length, and keep the form below:",
    writing && delimit("author_request", instruction),
    writing &&
      `Aim for about ${lessonLength(entry, share).words} words, or what takes as long to read in the course's language.`,
  );
}
