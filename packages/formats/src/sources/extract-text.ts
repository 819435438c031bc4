import { type Extracted, extractWith, notUsed, unread } from "./extracted.ts";
import { readInThread } from "./read-in-thread.ts";
import type { SourceFile } from "./readers/reading.ts";
import { readText } from "./readers/text.ts";
import { sourceFormat } from "./source-kind.ts";

/** Plain text of this size is read in less time than a thread takes to start. */
const SMALL_TEXT_BYTES = 200_000;

/** A source as Markdown, with its figures and losses. A file that cannot be read gives a warning, never an error. */
export async function extractText(file: SourceFile): Promise<Extracted> {
  const format = sourceFormat(file.path);
  if (format === undefined) return notUsed(file.path, unread(file.path));
  const isSmallText = (format === "text" || format === "subtitles") && file.bytes.length <= SMALL_TEXT_BYTES;
  return isSmallText ? extractWith(readText, file) : readInThread(format, file);
}
