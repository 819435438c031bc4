import { LIMITS } from "../limits.ts";
import { withoutInlinePictures } from "./readers/inline-pictures.ts";
import {
  type Figure,
  type Reader,
  Reading,
  type SourceFile,
  tooLarge,
  Unreadable,
} from "./readers/reading.ts";
import { whyUnread } from "./source-kind.ts";

export interface Extracted {
  /** GitHub Markdown, in NFC and safe to store. */
  text: string;
  /** The pictures that the text shows. */
  figures: Figure[];
  /** Sentences that each name something that could not be taken. */
  losses: string[];
  /** Set when the file was not read as UTF-8. */
  encoding?: string | undefined;
  /** Set when the file was not used at all. It names the file, the cause and the next move. */
  warning?: string | undefined;
}

const FIGURE_OR_MARK = /^(?:!\[.*\]\(figures\/.*\)|<!-- .* -->)$/gm;

export function notUsed(path: string, { message }: Unreadable): Extracted {
  return { text: "", figures: [], losses: [], warning: `${path} was not used: ${message}` };
}

export function unread(path: string): Unreadable {
  const { cause, nextMove } = whyUnread(path);
  return new Unreadable(cause, nextMove);
}

/** Runs a reader. Whatever goes wrong with the file becomes a warning. */
export async function extractWith(read: Reader, file: SourceFile): Promise<Extracted> {
  const reading = new Reading();
  try {
    const markdown = file.bytes.length === 0 ? "" : await read(file, reading);
    reading.place = undefined;
    const written = withoutInlinePictures(markdown, reading);
    if (written.length > LIMITS.fileBytes) throw tooLarge();
    const text = storable(written);
    if (text === "") throw new Unreadable("it has no text", "Check that it is the right file, or remove it.");
    if (reading.figures.length > 0 && text.replace(FIGURE_OR_MARK, "").trim() === "")
      reading.lose(
        "It has pictures and no text. They are kept as figures, and any words in them were not read",
      );
    const { figures, losses, encoding } = reading;
    return { text, figures, losses: losses.map(storable), ...(encoding && { encoding }) };
  } catch (error) {
    return notUsed(file.path, error instanceof Unreadable ? error : unread(file.path));
  }
}

function storable(text: string): string {
  return text
    .replace(/[\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\t\n]/gu, "")
    .replaceAll("\ufeff", "")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/(?<![ \t])[ \t]+$/gm, "")
    .toWellFormed()
    .normalize("NFC")
    .trim();
}
