import { stripVTControlCharacters } from "node:util";
import type { CourseFile } from "../archive/course-file.ts";
import { decodeText } from "../text/decode-text.ts";
import { docxText } from "./docx-text.ts";
import { type Extracted, unreadable } from "./parse-in-thread.ts";
import { pdfText } from "./pdf-text.ts";
import { hasCues, opensAsSubtitles } from "./read-cues.ts";
import { sourceFormat } from "./source-kind.ts";
import { subtitleText } from "./subtitle-text.ts";

const CONTROL = /[^\P{Cc}\t\n]/gu;
const SAMPLE_LENGTH = 4_000;

/** A source's text, in NFC and safe to store. A file that cannot be read gives no text and a warning, never an error. */
export async function extractText(file: CourseFile): Promise<Extracted> {
  const read = file.bytes.length === 0 ? { text: "" } : await readByFormat(file);
  const text = read.text
    .replace(/[\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(CONTROL, "")
    .replaceAll("\ufeff", "")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/(?<![ \t])[ \t]+$/gm, "")
    .toWellFormed()
    .normalize("NFC")
    .trim();
  if (text !== "" || read.warning) return { ...read, text };
  return unreadable(file.path, "it has no text", "Check that it is the right file, or remove it.");
}

async function readByFormat(file: CourseFile): Promise<Extracted> {
  const format = sourceFormat(file.path);
  if (format === "pdf") return pdfText(file);
  if (format === "docx") return docxText(file);
  if (format === undefined) {
    const nextMove = "Save it as .md, .txt, .srt, .vtt, .pdf or .docx.";
    return unreadable(file.path, "files of its type cannot be read", nextMove);
  }
  const text = stripVTControlCharacters(decodeText(file.bytes));
  if (isBinary(text)) {
    return unreadable(
      file.path,
      "it is not a text file",
      "Save it as plain text, or give it its real extension.",
    );
  }
  const isSubtitles = opensAsSubtitles(text) || ((format === "srt" || format === "vtt") && hasCues(text));
  return { text: isSubtitles ? await subtitleText(text) : text };
}

/** A tenth of compressed data is control characters. Text has a stray one at most. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return (sample.match(CONTROL)?.length ?? 0) > 2 + sample.length / 20;
}
