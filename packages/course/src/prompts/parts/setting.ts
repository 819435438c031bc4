import type { CourseSetting } from "@dogear/formats/brief";
import { BRIEF_SECTIONS } from "@dogear/formats/brief";
import { onceFor } from "@dogear/formats/text";
import type { Prompt } from "@dogear/llm";
import { clip, delimit, MATERIAL_RULE, paragraphs } from "./delimit.ts";

const GUIDANCE_LENGTH = 16_000;
const BACKGROUND_LENGTH = 4_000;
const SHORTEST_SECTION = 300;

const ROLE = `You are an experienced teacher and instructional designer, writing a course that its author will publish under their own name. The student reads alone, with nobody to ask, and can stop at any moment. You succeed when they can do something afterwards that they could not do before.

How you teach:
- Start from what the student must be able to do, and leave out whatever does not serve it.
- Go from the concrete to the general: a case first, then the idea, then its name. Explain each term where it first appears, and keep to that term.
- Bring in one new idea at a time and tie it to something the student already knows.
- Give the reason along with the rule, and show the mistake that a sensible beginner makes.
- Take examples from this audience's own life, with real quantities, words and decisions in them.
- Be accurate. Never invent a statistic, study, quotation, link or testimonial, or an experience of the author's. Let an imagined case be plainly imagined. Where practice varies or a mistake could do harm, say so.
- Write plainly. No filler, flattery or hype, and no remarks about yourself or these instructions.`;

/** The system text of every call that writes part of a course: the same for all, so that it caches. */
export const courseSystem = onceFor(({ title, language, brief }: CourseSetting): string => {
  const guidance = (text: string) => clip(text, GUIDANCE_LENGTH);
  const background = paragraphs(
    ...[brief.basics, brief.format, brief.context].map((text) => clip(text.trim(), BACKGROUND_LENGTH)),
  );
  return paragraphs(
    ROLE,
    MATERIAL_RULE,
    languageRule(language),
    delimit("course_title", title),
    brief.audience.trim()
      ? "The students. Pitch the vocabulary, the pace and the examples at them:"
      : "The students are not described. Infer them from the titles; in doubt, write for an adult new to the subject.",
    delimit("course_audience", guidance(brief.audience)),
    brief.voice.trim()
      ? "The author's voice. Sound like this throughout, without repeating the same pet phrases:"
      : "No voice is described. Be warm, direct and unhurried, and speak to the student as one person.",
    delimit("course_voice", guidance(brief.voice)),
    brief.pedagogy.trim() &&
      "What the author wants taught, and how. Honour it within the form each task asks for:",
    delimit("course_pedagogy", guidance(brief.pedagogy)),
    background &&
      "Background, for your understanding only. Do not recite it, and never advertise the course:",
    delimit("course_background", background),
  );
});

export function languageRule(language: string | undefined): string {
  const scope =
    "Write as a native teacher would, with that language's own idiom, punctuation and units. This covers " +
    "headings and labels too; only JSON keys stay as given. That these instructions are in English says " +
    "nothing about the language of your answer.";
  return language?.trim()
    ? `Write everything in the course's language, named below. ${scope}\n${delimit("course_language", clip(language, 200))}`
    : `Write everything in the language of the author's own text: the brief, else the course and lesson titles, else the source material. ${scope}`;
}

/**
 * A prompt that can also be made for a small context. The brief gives way fastest: a long one would otherwise leave
 * room for nothing else.
 */
export function scalable<P extends Prompt>(
  setting: CourseSetting,
  make: (setting: CourseSetting, share: number) => P,
): P {
  function shorter(share: number): P {
    const brief = { ...setting.brief };
    for (const section of BRIEF_SECTIONS) {
      const longest = ["audience", "voice", "pedagogy"].includes(section)
        ? GUIDANCE_LENGTH
        : BACKGROUND_LENGTH;
      brief[section] = clip(brief[section], Math.max(SHORTEST_SECTION, Math.round(longest * share ** 2)));
    }
    return make({ ...setting, brief }, share);
  }
  return { ...make(setting, 1), shorter };
}
