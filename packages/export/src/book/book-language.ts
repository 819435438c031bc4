import { badInput } from "@dogear/errors";
import { blankCode, languageTag } from "@dogear/formats/text";
import { franc } from "franc-min";
import table from "./labels.json" with { type: "json" };

/** Every word that Dogear itself puts before a learner. */
export type Labels = typeof table.en;

/** By language, or by language and script. One that lacks a label does not compile. */
const LABELS = table satisfies Record<string, Labels>;

export interface BookLanguage {
  /** Of the lessons, in BCP 47. */
  tag: string;
  direction: "ltr" | "rtl";
  labels: Labels;
  /** The name, in English, of the language that the labels are in. */
  labelsIn: string;
}

const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"];
/** Below this many characters a guess is little better than chance. */
const ENOUGH_TO_GUESS = 150;

/** The language that a person asks for, else the one that the course states, else the one that its lessons are in. */
export function bookLanguage(clues: {
  asked: string | undefined;
  stated: string | undefined;
  sample: string;
}) {
  const { asked, stated = "", sample } = clues;
  const named = languageTag(asked ?? stated);
  if (asked !== undefined && !named) {
    const hint = "Give a tag such as pt-BR, or a name such as Portuguese.";
    throw badInput("unknown-language", `"${asked}" is not a language that Dogear knows.`, hint);
  }
  const tag = named ?? languageTag(franc(blankCode(sample), { minLength: ENOUGH_TO_GUESS })) ?? "en";
  const { language, script = "" } = new Intl.Locale(tag).maximize();
  const key = [`${language}-${script}`, language].find((each) => Object.hasOwn(LABELS, each)) ?? "en";
  const nameOf = (code: string) => new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;

  const notes: string[] = [];
  if (!named && tag !== "en")
    notes.push(`The course does not name its language. Its lessons read as ${nameOf(tag)}.`);
  if (key === "en" && language !== "en")
    notes.push(`Dogear has no labels in ${nameOf(language)}, so words such as "Contents" are in English.`);
  const found: BookLanguage = {
    tag,
    direction: RIGHT_TO_LEFT.includes(script) ? "rtl" : "ltr",
    labels: LABELS[key as keyof typeof LABELS],
    labelsIn: nameOf(key),
  };
  return { language: found, notes };
}
