import { createHash } from "node:crypto";
import type { CourseFile } from "../../archive/course-file.ts";
import { decodeFile } from "../../text/decode-text.ts";

export interface Figure {
  /** `figures/<the first 12 hex digits of its SHA-256>.<ext>`, from the course's root. */
  path: string;
  bytes: Uint8Array;
}

export interface SourceFile extends CourseFile {
  /** Where a web page was fetched from. Its links are resolved against this. */
  address?: string | undefined;
}

/** Gives a file's text as GitHub Markdown, and tells `reading` the rest. Any error but `Unreadable` counts as damage. */
export type Reader = (file: SourceFile, reading: Reading) => Promise<string> | string;

/** The file cannot be used at all. The reason follows "NAME was not used: ". */
export class Unreadable extends Error {
  constructor(reason: string, nextMove: string) {
    super(`${reason}. ${nextMove}`);
  }
}

export function tooLarge(): Unreadable {
  const nextMove = "Split it into smaller files, or save it as plain text.";
  return new Unreadable("it unpacks to more than the limit for one document", nextMove);
}

/** The line that says where the text after it came from. */
export function placeMark(kind: "page" | "slide" | "sheet" | "time", place: string | number): string {
  return `<!-- ${kind} ${String(place)
    .replace(/\s+/g, " ")
    .replace(/--+!?>/g, "→")} -->`;
}

/** The losses that several formats share. */
export const LOST = {
  comments: "Reviewers' comments were left out",
  changes: "Tracked changes were read as accepted, so deleted text was left out",
  margins: "Headers and footers were left out",
  contents: "The table of contents was left out",
  layoutText: "Text that belongs to the slides' layout or master was left out",
  hiddenText: "Hidden text was left out",
  hiddenSlides: "Hidden slides were left out",
  hiddenSheets: "Hidden sheets were left out",
  hiddenCells: "Hidden rows and columns were left out",
  charts: "Charts were taken as tables of their numbers, without the drawing",
  lines: "Drawn lines, arrows and shapes were left out",
  media: "Video and sound were left out",
  objects: "Embedded files and objects were left out",
  oldEquations: "Equations from MathType or Word's old Equation Editor were left out",
  linkedPictures: "Pictures that the file only links to were not copied",
  aroundContent: "Only the page's main content was taken, without its menus, sidebars and footer",
};

/** The types of picture that every browser shows, by how their bytes begin. */
const PICTURES = {
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  svg: /^(?:\xef\xbb\xbf)?\s*(?:<[?!](?!doctype html).*)?<svg[\s>]/is,
};
const PLACES_NAMED = 10;

/** What is found beside the text while one file is read. */
export class Reading {
  encoding: string | undefined;
  /** The slide or sheet being read, such as "slide 3". A loss names it. */
  place: string | undefined;
  readonly #figures = new Map<string, Uint8Array>();
  readonly #losses = new Map<string, Set<string>>();

  decode(bytes: Uint8Array): string {
    const { text, encoding } = decodeFile(bytes);
    this.encoding ??= encoding;
    return text;
  }

  /** Keeps a picture and gives its path, or names it as lost if a browser could not show it. */
  keepPicture(bytes: Uint8Array): string | undefined {
    const opening = Buffer.from(bytes.subarray(0, 4_000)).toString("latin1");
    const [extension] = Object.entries(PICTURES).find(([, begins]) => begins.test(opening)) ?? [];
    if (extension === undefined) {
      this.lose("Pictures that are not PNG, JPEG, GIF, WebP or SVG, such as EMF drawings, were left out");
      return undefined;
    }
    const path = `figures/${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.${extension}`;
    // A copy, since a view would take the whole of its buffer along to the other thread.
    if (!this.#figures.has(path)) this.#figures.set(path, new Uint8Array(bytes));
    return path;
  }

  /** Keeps a picture, and gives the Markdown that shows it. Of one that is lost, the caption remains. */
  figure(bytes: Uint8Array, caption = ""): string {
    const path = this.keepPicture(bytes);
    const words = caption.replace(/\s+/g, " ").trim();
    return path === undefined ? words : `![${words.replace(/[[\]\\]/g, "\\$&")}](${path})`;
  }

  /** Names something that was not taken, in a sentence with no full stop. It is said once, with all its places. */
  lose(what: string, place = this.place): void {
    const places = this.#losses.get(what) ?? new Set();
    this.#losses.set(what, place === undefined ? places : places.add(place));
  }

  get figures(): Figure[] {
    return [...this.#figures].map(([path, bytes]) => ({ path, bytes }));
  }

  get losses(): string[] {
    return [...this.#losses].map(([what, places]) => {
      const more = places.size > PLACES_NAMED ? ` and ${places.size - PLACES_NAMED} more` : "";
      const named = [...places].slice(0, PLACES_NAMED).join(", ");
      return places.size === 0 ? `${what}.` : `${what} (${named}${more}).`;
    });
  }
}
