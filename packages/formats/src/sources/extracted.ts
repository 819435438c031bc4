import { LIMITS } from "../limits.ts";
import { CODE } from "../text/fenced-code.ts";
import { textDigest } from "../text/normalise-text.ts";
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
  /** Worked out here, on the parser thread, since for 3,000 pages it holds a thread for 300 ms. */
  digest: string;
  /** The pictures that the text shows. */
  figures: Figure[];
  /** Those that it shows and does not hold, as it links to them. */
  links: string[];
  /** Sentences that each name something that could not be taken. */
  losses: string[];
  /** Set when the file was not read as UTF-8. */
  encoding?: string | undefined;
  /** Set when the file was not used at all. It names the file, the cause and the next move. */
  warning?: string | undefined;
}

const FIGURE_OR_MARK = /^(?:!\[.*\]\(figures\/.*\)|<!-- .* -->)$/gm;

export function notUsed(path: string, { message }: Unreadable): Extracted {
  const warning = `${path} was not used: ${message}`;
  return { text: "", digest: textDigest(""), figures: [], links: [], losses: [], warning };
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
    const held = new Set(figures.map(({ path }) => path));
    const links = pictureLinks(text).filter((link) => !held.has(link));
    return {
      text,
      digest: textDigest(text),
      figures,
      links,
      losses: losses.map(storable),
      ...(encoding && { encoding }),
    };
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

const PICTURE =
  /!\[(?:\\.|[^\]\\]){0,1000}\]\([ \t]*(?:<([^>\n]{1,2000})>|((?:\\.|\([^\s()]*\)|[^\s()\\]){1,2000}))|<img\b[^>]{0,500}?\bsrc=["']([^"'\n]{1,2000})["']|^\[[^\]\n]{1,200}\]:[ \t]*(\S{1,2000}\.(?:png|jpe?g|gif|webp|avif|svg))\b/gim;

/** By pattern, because parsing a long source takes seconds for each megabyte. */
function pictureLinks(text: string): string[] {
  const links = [...text.replace(CODE, "").matchAll(PICTURE)].map((match) =>
    match
      .slice(1)
      .join("")
      .replace(/\\([()])/g, "$1"),
  );
  return [...new Set(links)].filter((link) => !/^data:/i.test(link));
}
