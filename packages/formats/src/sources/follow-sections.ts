import { addTo } from "@dogear/basics";
import { fold } from "../text/words.ts";
import { type Section, wordingOf } from "./sections.ts";
import { givingWay } from "./split-text.ts";

/** Two sections are kin if this much of the smaller one is in the other. */
const SHARED = 0.3;
/** A text is sampled in runs of this many letters, which begin at about one letter in `SPARSENESS`. */
const RUN = 16;
const SPARSENESS = 4;

/**
 * What each section of an earlier text has become among the later ones: the one that says the same, or else those that
 * took over a good part of it, or else the one with its id. It may have become nothing.
 */
export async function followSections<Later extends Section>(
  earlier: readonly Section[],
  later: readonly Later[],
): Promise<Map<Section, Later[]>> {
  const alike = new Map<string, Later[]>();
  for (const section of later) addTo(alike, section.digest, section);
  const heirs = new Map<Section, Later[]>();
  for (const section of earlier) {
    const same = alike.get(section.digest) ?? [];
    const heir =
      same.find(({ id }) => id === section.id) ?? same.find(({ path }) => path === section.path) ?? same[0];
    if (heir) heirs.set(section, [heir]);
  }
  const changed = earlier.filter((section) => !heirs.has(section));
  if (changed.length === 0) return heirs;

  const giveWay = givingWay();
  const holders = new Map<string, Section[]>();
  const sizes = new Map<Section, number>();
  for (const section of changed) {
    const runs = runsOf(section);
    for (const run of runs) addTo(holders, run, section);
    sizes.set(section, runs.size);
    await giveWay();
  }

  // A file that is still there took over its own text. One that is gone may have any other name now.
  const inPlace = later.filter(({ path }) => path === changed[0]?.path);
  const unchanged = new Set(earlier.map(({ digest }) => digest));
  const candidates = (inPlace.length > 0 ? inPlace : later).filter(({ digest }) => !unchanged.has(digest));
  for (const candidate of candidates) {
    const runs = runsOf(candidate);
    const shared = new Map<Section, number>();
    for (const run of runs) {
      // Sections that were filled in from one template share words, which neither has taken over from the other.
      const all = holders.get(run) ?? [];
      const namesake = all.find(({ id }) => id === candidate.id);
      for (const each of namesake ? [namesake] : all) shared.set(each, (shared.get(each) ?? 0) + 1);
    }
    for (const [section, count] of shared)
      if (count >= SHARED * Math.min(runs.size, sizes.get(section) ?? 0)) addTo(heirs, section, candidate);
    await giveWay();
  }
  const byId = new Map(candidates.map((section) => [section.id, section]));
  for (const section of changed) {
    const namesake = byId.get(section.id);
    if (namesake && !heirs.has(section)) heirs.set(section, [namesake]);
  }
  return heirs;
}

/**
 * Whether a section's heirs say what it said, though they may be cut differently: none of its sentences has gone from
 * the later text, and they have none that the earlier text lacked.
 */
export function isOnlyRecut(
  section: Section,
  heirs: readonly Section[],
  texts: Record<"earlier" | "later", string>,
) {
  const isIn = (text: string, part: string) => sentencesOf(part).every((sentence) => text.includes(sentence));
  const [earlier, later] = [sentencesOf(texts.earlier).join(" "), sentencesOf(texts.later).join(" ")];
  return (
    heirs.length > 0 &&
    later.includes(sentencesOf(section.text).join(" ")) &&
    heirs.every(({ text }) => isIn(earlier, text))
  );
}

const HEADINGS = /^(?:#{1,6}[ \t]+(.+)|([^:|\n]+?)(?=\r?\n(?:={3,}|-{3,})[ \t\r]*$))/gm;
/** Such as "3.2", "IV." or "Step 4:". */
const NUMBERING =
  /^[*_]*(?:\p{L}+ \d+(?:\.\d+)*(?:[:.)](?!\d)| [-–—]|$)|\d+(?:\.\d+)*[.):](?!\d)|\d+(?:\.\d+)+(?= \p{Lu})|\d{1,2}(?= \p{Lu}\p{Ll})|[IVX]+\.)/u;
const FEWEST_WORDS = 4;
const WORDS = new Intl.Segmenter("en", { granularity: "word" });

/**
 * The headings of a section that may state a fact, as a slide's title often does: those with a number in them, or as
 * long as a sentence. Any other is only a name, and may change freely.
 */
export function claimsInHeadings({ text }: Section): string[] {
  return [...text.matchAll(HEADINGS)].flatMap(([, marked, underlined = ""]) => {
    const said = fold((marked ?? underlined).trim().replace(NUMBERING, "").replaceAll("_", " "));
    const words = [...WORDS.segment(said)].filter(({ isWordLike }) => isWordLike);
    return words.length >= FEWEST_WORDS || /\d/.test(said)
      ? words.map(({ segment }) => segment).join(" ")
      : [];
  });
}

function sentencesOf(text: string): string[] {
  const said = wordingOf(text.replace(/^#{1,6} .*$/gm, ""));
  return said.split(/(?<=[.!?]) /);
}

/** Where a run begins depends on the letters there alone, so the same words give the same runs wherever they stand. */
function runsOf({ text }: Section): Set<string> {
  const letters = fold(wordingOf(text)).replace(/[^\p{L}\p{N}]+/gu, "");
  const runs = new Set<string>();
  for (let at = 0; at + RUN <= letters.length; at++)
    if (
      (letters.charCodeAt(at) + letters.charCodeAt(at + 1) * 3 + letters.charCodeAt(at + 2)) % SPARSENESS ===
      0
    )
      runs.add(letters.slice(at, at + RUN));
  return runs;
}
