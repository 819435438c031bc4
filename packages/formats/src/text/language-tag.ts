import { wordsOf } from "./words.ts";

const NAMING_LOCALES = ["en", "pt", "es", "fr", "de", "it"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

const VARIANTS = ["pt-BR", "pt-PT", "en-US", "en-GB", "es-MX", "es-ES", "fr-CA", "zh-Hans", "zh-Hant", "fil"];
const OTHER_NAMES = {
  mandarin: "zh",
  cantonese: "zh-Hant",
  castellano: "es",
  farsi: "fa",
  "bahasa indonesia": "id",
  "portugues brasileiro": "pt-BR",
};
const LINKING_WORDS = ["do", "de", "du", "del"];

let names: { words: string[]; tag: string }[] | undefined;

/** The BCP 47 tag of a language that is given as a tag or in words: "pt_br", "português do Brasil", "日本語". */
export function languageTag(text: string): string | undefined {
  return asTag(text.trim()) ?? byName(wordsOf(text));
}

function asTag(text: string): string | undefined {
  const [, written] =
    /^([a-z]{2,3}(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?)(?:$|\s*[(,;])/i.exec(text) ?? [];
  if (!written) return undefined;
  const [tag] = Intl.getCanonicalLocales(written.replaceAll("_", "-"));
  return tag && Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0 ? tag : undefined;
}

/** The language that is named first, as closely as it is named: "Spanish, with English terms" is Spanish. */
function byName(words: string[]): string | undefined {
  if (words.length === 0) return undefined;
  names ??= listNames();
  const matches = names.flatMap(({ words: own, tag }) => {
    const places = own.map((word) => words.indexOf(word));
    return places.includes(-1) ? [] : [{ tag, at: Math.min(...places), length: own.length }];
  });
  return matches.sort((a, b) => a.at - b.at || b.length - a.length)[0]?.tag;
}

function listNames() {
  const common = NAMING_LOCALES.map(namer);
  const standard = new Intl.DisplayNames(["en"], { type: "language", languageDisplay: "standard" });
  const named = [...listLanguageCodes(), ...VARIANTS].flatMap((tag) =>
    [...common, standard, namer(tag)].map((each) => [each.of(tag) ?? "", tag] as const),
  );
  return [...named, ...Object.entries(OTHER_NAMES)]
    .map(([name, tag]) => ({ tag, words: wordsOf(name).filter((word) => !LINKING_WORDS.includes(word)) }))
    .filter(({ words }) => words.length > 0);
}

let known: { codes: Set<string>; names: Set<string> } | undefined;

/** Whether text names a human language, which "Language: plain, no jargon" and "Language: Python" do not. */
export function namesLanguage(text: string): boolean {
  known ??= listLanguages();
  const { codes, names } = known;
  const code = text.match(/^([a-z]{2})(?:[-_][a-z\d]{2,4})*(?:$|\s*\()/i)?.[1];
  return codes.has(code?.toLowerCase() ?? "") || wordsOf(text).some((word) => names.has(word));
}

function listLanguageCodes(): string[] {
  return Intl.DateTimeFormat.supportedLocalesOf(LETTERS.flatMap((a) => LETTERS.map((b) => a + b)));
}

function listLanguages(): { codes: Set<string>; names: Set<string> } {
  const codes = listLanguageCodes();
  const namers = NAMING_LOCALES.map(namer);
  const names = codes.flatMap((code) =>
    [...namers, namer(code)].map((each) => wordsOf(each.of(code) ?? "").join(" ")),
  );
  return {
    codes: new Set(codes),
    names: new Set([...names, "mandarin", "cantonese", "filipino", "castellano"]),
  };
}

function namer(locale: string): Intl.DisplayNames {
  return new Intl.DisplayNames([locale], { type: "language", fallback: "none" });
}
