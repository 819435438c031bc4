import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { withoutInlinePictures } from "./inline-pictures.ts";
import { hasCues, opensAsSubtitles } from "./read-cues.ts";
import { type Reader, type Reading, Unreadable } from "./reading.ts";
import { subtitleText } from "./subtitles.ts";

const CONTROL = /[^\P{Cc}\t\n]/gu;
const SAMPLE_LENGTH = 4_000;

/** A private key, or a token of a service that gives its tokens a form of their own. */
const SECRET =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----(?:\s|\\n|Proc-Type.{0,20}|DEK-Info.{0,60}){0,12}[\w+/]{40}|\b(?:sk-(?:ant|proj|or)-[\w-]{40}|sk-[A-Za-z\d]{40}|[sr]k_live_\w{24}|gh[pousr]_[A-Za-z\d]{36}|github_pat_\w{50}|xox[abp]-\d{8}[\w-]{20}|AIza[\w-]{35}|AKIA(?![A-Z\d]{9}EXAMPLE)[A-Z\d]{16}\b)/g;

/** Notes and subtitles. Markdown stays as it was written. */
export const readText: Reader = ({ path, bytes }, reading) => {
  const text = plainText(bytes, reading);
  const isSubtitles = opensAsSubtitles(text) || (/\.(?:srt|vtt)$/i.test(path) && hasCues(text));
  return isSubtitles ? subtitleText(text) : text;
};

/** In a fence, so that its comments are not taken for headings. */
export const readCode: Reader = ({ path, bytes }, reading) => {
  const code = withoutInlinePictures(plainText(bytes, reading), reading);
  refuseSecrets(code);
  return fenced(code, posix.extname(path).slice(1).toLowerCase());
};

export const readPicture: Reader = ({ path, bytes }, reading) => {
  const figure = reading.figure(bytes, posix.parse(path).name.replace(/[_-]+/g, " "));
  if (reading.figures.length === 0) throw new Error("It does not begin as a picture does.");
  return figure;
};

export function plainText(bytes: Uint8Array, reading: Reading): string {
  const text = stripVTControlCharacters(reading.decode(bytes));
  // A tenth of compressed data is control characters. Text has a stray one at most.
  const sample = text.slice(0, SAMPLE_LENGTH);
  if ((sample.match(CONTROL)?.length ?? 0) > 2 + sample.length / 20)
    throw new Unreadable("it is not a text file", "Save it as plain text, or give it its real extension.");
  return text;
}

export function fenced(code: string, language = ""): string {
  const longest = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  const lines = code.replace(/^\n+/, "").trimEnd();
  return lines === "" ? "" : `${fence}${language.replace(/[^\w+#-]/g, "")}\n${lines}\n${fence}`;
}

/** People leave keys in code, data and notebooks, and do not think of those as something that is sent. */
export function refuseSecrets(text: string): void {
  for (const [found] of text.matchAll(SECRET)) {
    // A placeholder, such as a row of x's, has few different characters.
    if (new Set(found.slice(-16)).size < 8) continue;
    const cause = `it holds what looks like a secret key, which begins "${found.slice(0, 7)}"`;
    throw new Unreadable(cause, "Take the key out of the file, and add it again.");
  }
}
