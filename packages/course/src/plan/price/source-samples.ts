import { charactersIn, type Source, sampleOf } from "@dogear/formats/sources";
import { decodeText, languageTag } from "@dogear/formats/text";
import { type Script, scriptOfText } from "@dogear/llm";
import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { sourceTextAttributes } from "../../model/attributes.ts";
import { sourceTexts } from "../../model/inputs.ts";
import type { Course } from "../../model/load-course.ts";
import { earlierText } from "../../model/readings.ts";
import type { Plan } from "../plan.ts";

// As much of a course's sources as a price needs to have read, to tell how many tokens they take.

/** Where lessons see only passages, a few sources show how many tokens those take. */
const SOURCES_SAMPLED = 3;

const charactersOf = ({ attributes }: RevisionView) =>
  sourceTextAttributes.decode(attributes).characters ?? 0;

/** A damaged text is taken from its source again before a run, so it is priced by its length. */
export async function readSources(db: Reader, course: Course, { stages }: Plan): Promise<Source[]> {
  const all = sourceTexts(course);
  const largest = all.toSorted((a, b) => charactersOf(b) - charactersOf(a)).slice(0, SOURCES_SAMPLED);
  const sources: Source[] = [];
  const condenses = stages.draft || stages.extract.length > 0;
  for (const source of condenses ? all : largest) {
    const bytes = await readIntact(db, source);
    const text = bytes ? decodeText(bytes) : "x".repeat(charactersOf(source));
    const earlier = condenses ? await earlierText(db, course.id, source) : undefined;
    sources.push({ path: source.path, text, earlier });
  }
  return sources;
}

/** As much of the sources as a lesson is shown, with their share of each script. */
export function passagesLike(sources: readonly Source[], course: Course, most: number): string {
  const length = Math.min(
    most,
    sourceTexts(course).reduce((all, text) => all + charactersOf(text), 0),
  );
  const read = charactersIn(sources);
  const middles = sources.map(({ text }) => {
    const share = Math.ceil((length * text.length) / read);
    return text.slice(Math.max(0, (text.length - share) / 2)).slice(0, share);
  });
  return "".padEnd(length, middles.join(""));
}

/** As the prompts say: the language that is named, or else that of the brief and the titles, or else the sources'. */
export function scriptOfCourse({ setting, entries }: Course, sources: readonly Source[]): Script {
  const tag = setting.language && languageTag(setting.language);
  const ownName = tag && new Intl.DisplayNames(tag, { type: "language" }).of(new Intl.Locale(tag).language);
  const titles = entries.slice(0, 50).map(({ title }) => title);
  const written = [...Object.values(setting.brief), ...titles].join("").trim();
  return scriptOfText(ownName || written || sampleOf(sources));
}
