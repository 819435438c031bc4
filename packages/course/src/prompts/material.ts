import type { CourseSetting } from "@dogear/formats/brief";
import { languageTag } from "@dogear/formats/text";
import type { Prompt, StructuredPrompt } from "@dogear/llm";
import { z } from "zod";
import type { Aspect } from "../model/order.ts";
import { bullets, clip, delimit, MATERIAL_RULE, paragraphs, taskLine } from "./parts/delimit.ts";
import { languageRule, scalable } from "./parts/setting.ts";
import { simulateExtraction, simulateNotes } from "./simulated/material.ts";

/** Null stands for what the material does not show. Only the topic has a title and a language. */
export interface Extraction {
  text: string | null;
  title?: string | null;
  language?: string | null;
}

export interface SourcePart {
  source: string;
  /** Counted from 1. */
  part: number;
  parts: number;
  text: string;
}

const CONDENSE_SYSTEM = `You condense an author's raw material (transcripts, notes, articles) into working notes. Their course will be planned from your notes by someone who cannot see the original, so what you drop is lost and what you invent gets taught.

${MATERIAL_RULE}

Write in the language of the material, as Markdown bullets under these headings, translated. Leave out a heading that has nothing under it.
- What is taught: each claim, definition and method, in the author's order and terms. Keep numbers, units, names, conditions and warnings exact, and keep the reasons given.
- Examples: each story, case and analogy in a line or two, with the point that it makes.
- Audience: whatever shows who is addressed, what they know, want and fear, and the questions they ask.
- Voice: three to five short passages, word for word and in quotation marks, that sound most like the author.

Drop greetings, timestamps, repetition, small talk and sales offers. Add nothing from your own knowledge and correct nothing: mark what is garbled or contradictory as such. A part may begin or end in mid-thought; do not complete it. If the material is already notes, merge them and keep their quotations. Answer with the notes alone.`;

export function condensePrompt({ source, part, parts, text }: SourcePart): Prompt {
  return {
    purpose: "notes",
    system: CONDENSE_SYSTEM,
    prompt: paragraphs(
      taskLine(`Condense part ${part} of ${parts} of the source "${source}"`),
      delimit("source_material", text),
      "Write the notes, in at most a fifth of this length and never more than 900 words.",
    ),
    maxTokens: 3_000,
    expectedTokens: Math.min(1_400, 100 + Math.ceil(text.length / 20)),
    document: { headed: false },
    simulate: () => simulateNotes(text),
  };
}

const LONGEST_NOTE = 400;

/**
 * For a small context, which often means a small model, whose free notes on one page run to several. The shape keeps
 * them to about a quarter of the piece, so that each round of condensing gets nearer to the room that there is.
 */
export function boundedCondensePrompt(piece: SourcePart): StructuredPrompt<string> {
  const free = condensePrompt(piece);
  const most = Math.ceil(piece.text.length / 4 / LONGEST_NOTE);
  const note = z.string().trim().min(1);
  return {
    purpose: "bounded notes",
    system: free.system,
    prompt: paragraphs(
      free.prompt,
      `Answer with one JSON object, {"notes": ["…"]}, in place of headings and bullets. The list has at most ` +
        `${most} notes, each of at most ${LONGEST_NOTE} characters.`,
    ),
    schema: z.object({ notes: z.array(note).min(1) }).transform(({ notes }) => bullets(notes)),
    shape: z.object({ notes: z.array(note.max(LONGEST_NOTE)).min(1).max(most) }),
    maxTokens: free.maxTokens,
    expectedTokens: free.expectedTokens,
    simulate: () => JSON.stringify({ notes: [free.simulate()] }),
  };
}

const QUESTIONS: Record<Aspect, string> = {
  topic:
    'What would a course made from this material be about? As "text", give one paragraph: the subject, the ' +
    'level, the main areas covered and where they stop. As "title", give the title that the author uses, or ' +
    'else a plain, specific one of at most eight words. As "language", give the BCP 47 tag of the language ' +
    'that the material is written in, such as "en" or "pt-BR".',
  audience:
    "Who is this material for? Go by whom the author addresses, what is explained and what is taken for " +
    "granted, and the examples and questions that come up. Describe the students' situation, what they " +
    "already know, what they want, and what frustrates or worries them. Do not guess at age, income or gender.",
  voice:
    "How does the author sound? Describe it so that another writer could pass for them: how they address " +
    "the student, their formality, sentence length and humour, how they explain and encourage, and what " +
    "they never do. End with three short quotations, word for word. Describe the teacher, not their " +
    "interviewer or students, and leave out the stumbles of speech.",
  objectives:
    "What can a student do after learning this material? List four to eight objectives in teaching order. " +
    'Start each with a verb that one could watch or test, never "understand" or "know", and list only what ' +
    "the material really teaches. Then say in a sentence or two how the author teaches it.",
};

/** Far above the 250 words that are asked for, and as much as llama.cpp's grammars take. */
const LONGEST_TEXT = 1_999;

/** A provider that keeps to the shape ends a ramble at its bound, in mid-word. */
function wholeSentences(text: string): string {
  return [...text].length === LONGEST_TEXT ? (/^.*[.!?。！？](?=\s)/s.exec(text)?.[0] ?? text) : text;
}

const answer = z
  .union([z.string().transform(wholeSentences), z.array(z.string()).transform(bullets)])
  .nullable()
  .transform((text) => text?.trim() || null);
const language = answer.transform((text) => (text && languageTag(text) ? text : null));
const words = (longest: number) => z.string().min(1).max(longest).nullable();

const TEXT_ONLY = { schema: z.object({ text: answer }), shape: z.object({ text: words(LONGEST_TEXT) }) };
const WITH_TITLE = {
  schema: z.object({ text: answer, title: answer, language }),
  shape: z.object({ text: words(LONGEST_TEXT), title: words(160), language: words(12) }),
};

/** The four aspects share their system text, material included, so that it is paid for in full only once. */
export function extractPrompt(
  aspect: Aspect,
  material: string,
  setting: CourseSetting,
): StructuredPrompt<Extraction> {
  return scalable(setting, (setting) => extract(aspect, material, setting));
}

function extract(aspect: Aspect, material: string, setting: CourseSetting): StructuredPrompt<Extraction> {
  const { basics, audience, pedagogy } = setting.brief;
  const written = paragraphs(...[basics, audience, pedagogy].map((text) => clip(text.trim(), 3_000)));
  const system = paragraphs(
    "You are an instructional designer reading an author's material in order to fill a gap in their course " +
      "brief. Every lesson will be written from what you report. Report only what the material shows or " +
      "plainly implies: a gap can be put to the author, but a plausible guess would go unnoticed.",
    MATERIAL_RULE,
    languageRule(setting.language),
    written && "What the author has already written in the brief, which you must not contradict:",
    delimit("course_background", written),
    delimit("source_material", material),
  );
  const shape = aspect === "topic" ? '{"text": …, "title": …, "language": …}' : '{"text": …}';
  return {
    purpose: "brief",
    system,
    prompt: paragraphs(
      taskLine(`Extract the ${aspect} from the material`),
      QUESTIONS[aspect],
      `Answer with one JSON object, ${shape}. "text" is at most 250 words of Markdown without headings, ` +
        'worded as a part of the brief itself rather than as "the material says". A value is a string, or ' +
        "null when the material does not show it.",
    ),
    ...(aspect === "topic" ? WITH_TITLE : TEXT_ONLY),
    maxTokens: 2_000,
    expectedTokens: 400,
    simulate: () => JSON.stringify(simulateExtraction(aspect, material, setting)),
  };
}
