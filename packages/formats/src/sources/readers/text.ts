import { stripVTControlCharacters } from "node:util";
import { hasCues, opensAsSubtitles } from "./read-cues.ts";
import { type Reader, Unreadable } from "./reading.ts";
import { subtitleText } from "./subtitles.ts";

const CONTROL = /[^\P{Cc}\t\n]/gu;
const SAMPLE_LENGTH = 4_000;

export const readText: Reader = ({ path, bytes }, reading) => {
  const text = stripVTControlCharacters(reading.decode(bytes));
  if (isBinary(text))
    throw new Unreadable("it is not a text file", "Save it as plain text, or give it its real extension.");
  const isSubtitles = opensAsSubtitles(text) || (/\.(?:srt|vtt)$/i.test(path) && hasCues(text));
  return isSubtitles ? subtitleText(text) : text;
};

/** A tenth of compressed data is control characters. Text has a stray one at most. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return (sample.match(CONTROL)?.length ?? 0) > 2 + sample.length / 20;
}
