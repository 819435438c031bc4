import { wordsOf } from "../text/words.ts";

export const NAMING_LOCALES = ["en", "pt", "es", "fr", "de", "it"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

let known: { codes: Set<string>; names: Set<string> } | undefined;

/** Whether text names a human language, which "Language: plain, no jargon" and "Language: Python" do not. */
export function namesLanguage(text: string): boolean {
  known ??= listLanguages();
  const { codes, names } = known;
  const code = text.match(/^([a-z]{2})(?:[-_][a-z\d]{2,4})*(?:$|\s*\()/i)?.[1];
  return codes.has(code?.toLowerCase() ?? "") || wordsOf(text).some((word) => names.has(word));
}

export function listLanguageCodes(): string[] {
  return Intl.DateTimeFormat.supportedLocalesOf(LETTERS.flatMap((a) => LETTERS.map((b) => a + b)));
}

function listLanguages(): { codes: Set<string>; names: Set<string> } {
  const namer = (locale: string) => new Intl.DisplayNames([locale], { type: "language", fallback: "none" });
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
