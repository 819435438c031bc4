import { francAll } from "franc-min";
import type { CourseSetting } from "../brief/brief.ts";
import { languageTag } from "../text/language-tag.ts";
import { onceFor } from "../text/once-for.ts";
import { wordsOf } from "../text/words.ts";
import type { Block } from "./read-blocks.ts";

/** In characters. A guess from less is little better than chance. */
const SAMPLE_LENGTH = 300;
const MOST_SAMPLES = 8;
/** A course that teaches a language has much of its text in that one. */
const MOSTLY = 0.75;

/** Too alike for the detector to tell apart. */
const KIN = [
  ["bs", "hr", "sr"],
  ["id", "ms", "zlm"],
  ["ru", "bg"],
];
const SCRIPTS: Record<string, string> = { Hans: "Han", Hant: "Han", Jpan: "Hiragana", Kore: "Hangul" };
const ENGLISH_WORD = /\b(?:the|and|you|your|that|with|this|are|what)\b/gi;

/** The tag of the language that lessons are asked for in: the one that is named, or else the brief's own. */
export const languageOf = onceFor(({ language, brief }: CourseSetting): string | undefined => {
  // A longer answer, such as "for Spanish speakers, in English", may name more than one.
  if (language?.trim()) return wordsOf(language).length <= 4 ? languageTag(language) : undefined;
  const text = [brief.audience, brief.voice, brief.pedagogy, brief.basics].join(" ");
  const best = guesses(text)[0]?.language;
  const samples = samplesOf(text);
  const agreeing = samples.filter((sample) => guesses(sample)[0]?.language === best);
  return agreeing.length > samples.length * MOSTLY ? best : undefined;
});

/** What to tell the writer of a lesson that is mostly in another language than `wanted`. Code does not count. */
export function languageFinding(blocks: readonly Block[], wanted: string): string | undefined {
  const prose = blocks
    .flatMap(({ kind, text }) => (kind === "code" || kind === "diagram" ? [] : text))
    .join(" ");
  const samples = samplesOf(prose);
  const strays = samples.filter((sample) => isNotIn(sample, new Intl.Locale(wanted).maximize()));
  if (strays.length <= samples.length * MOSTLY) return undefined;

  const names = new Intl.DisplayNames("en", { type: "language" });
  const found = guesses(strays.join(" "))[0]?.language;
  const is = found ? `is in ${names.of(found)}` : "is in another language";
  return `Write it in ${names.of(wanted)}, the course's language, headings included. It ${is}.`;
}

function samplesOf(text: string): string[] {
  const all = text.match(new RegExp(`.{${SAMPLE_LENGTH}}`, "gsu")) ?? [];
  return all.filter((_, index) => index % Math.ceil(all.length / MOST_SAMPLES) === 0);
}

function isNotIn(sample: string, { language, script = "Latn" }: Intl.Locale): boolean {
  const share = (letters: string) => (sample.match(new RegExp(letters, "gu"))?.length ?? 0) / sample.length;
  // Terms in Latin letters are common in any script, and would outweigh a dense one. Serbian has both alphabets.
  const isLatin = script === "Latn";
  const isOtherScript = isLatin
    ? share("[^\\P{L}\\p{sc=Latn}]") > 0.35
    : share(`\\p{sc=${SCRIPTS[script] ?? script}}`) < 0.05;
  if (isOtherScript && language !== "sr") return true;
  const own = isLatin || language === "sr" ? sample : sample.replace(/[a-z]+/gi, "");

  const kin = KIN.find((group) => group.includes(language)) ?? [language];
  const found = guesses(own).map((guess) => guess.language);
  if (language === "zh" || found.some((each) => kin.includes(each)))
    return !kin.includes(found[0] ?? language);
  // The detector does not know the language, and would take it for a neighbour. English is what models fall back on.
  return (own.match(ENGLISH_WORD)?.length ?? 0) >= 4;
}

function guesses(text: string): { language: string; score: number }[] {
  return francAll(text).flatMap(([code, score]) => (code === "und" ? [] : { language: tagOf(code), score }));
}

const tags = new Map<string, string>();

function tagOf(code: string): string {
  const tag = tags.get(code) ?? new Intl.Locale(code).language;
  tags.set(code, tag);
  return tag;
}
