import type { CourseSetting } from "@dogear/formats/brief";
import { onceFor } from "@dogear/formats/text";
import type { Prompt } from "@dogear/llm";
import { stringify } from "yaml";
import { describeCard, lessonSystem } from "./parts/blueprint.ts";
import { bullets, clip, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { type LessonBrief, lessonLength, shareOf } from "./parts/lesson-brief.ts";
import { lessonForm } from "./parts/lesson-form.ts";
import { scalable } from "./parts/setting.ts";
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

export function lessonPrompt(setting: CourseSetting, whole: LessonBrief): Prompt {
  const task = `Write ${nameOfLesson(whole)}${whole.instruction?.trim() ? " again, on request" : ""}`;
  return ask("lesson", setting, whole, (lesson) =>
    paragraphs(taskLine(task), describeLesson(lesson), lessonForm(lesson)),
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
      lessonForm(lesson),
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
    system: lessonSystem(setting, whole.guide, share),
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
  { entry, module, before, after, guide, passages, figures = [], instruction, share = 1 }: LessonBrief,
  { writing = true } = {},
): string {
  const details = detailsText(entry.details);
  const pictures = figures.slice(0, Math.ceil(figures.length * share));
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
        "terms and stories to your own. Keep each step, command and warning that bears on this lesson, exactly, " +
        "and pass over what is beside the point. The student has not seen them, so do not refer to the files.",
    ...passages.map(({ source, text }) => delimit("source_passage", `${source}\n\n${text}`)),
    pictures.length > 0 &&
      "Figures from that material, which you cannot see. Where its caption shows that one makes an idea of this " +
        "lesson visible, put it in a paragraph of its own, with its link exactly as given here and a description " +
        "in the course's language, and say in the text what to look for in it. Link to no other image.",
    delimit("source_figures", bullets(pictures.map(({ link, caption }) => `![${caption}](${link})`))),
    describeCard(guide, { writing, share }),
    writing &&
      instruction?.trim() &&
      "The author asks for this in the new version. Follow it in matters of content, emphasis, tone and " +
        "length, and keep the form below:",
    writing && delimit("author_request", instruction),
    writing &&
      `Aim for about ${lessonLength(entry, share).words} words, or what takes as long to read in the course's language.`,
  );
}
