import { posix } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import { Readable } from "node:stream";
import { DogearError } from "@dogear/errors";
import { cleanSvg, findByName, SVG, wikiName } from "@dogear/formats/markdown";
import { decodeText } from "@dogear/formats/text";
import {
  listDocuments,
  type Reader,
  type RevisionView,
  readEach,
  readIntact,
  streamContent,
} from "@dogear/state";
import { isFile } from "./documents.ts";
import { figureFiles } from "./figures.ts";
import type { CourseRef } from "./load-course.ts";
import { isUnderSources } from "./material.ts";

export interface Image {
  mediaType: string;
  /** Of a file's name, without the dot. */
  ending: string;
  bytes: Uint8Array;
}

/** How each format's first bytes read in Latin-1. */
const SIGNATURES = {
  png: /^\x89PNG.{8}IHDR/s,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi[fs]/s,
};

function rasterOf(bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 32));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(opening))?.[0];
}

/** It goes by the bytes and not the name, so that pointing an image at the brief does not publish the brief. */
export function asImage(bytes: Uint8Array): Image | undefined {
  const ending = rasterOf(bytes);
  if (ending) return { mediaType: `image/${ending}`, ending, bytes };
  const svg = cleanSvg(decodeText(bytes));
  return svg ? { mediaType: SVG, ending: "svg", bytes: Buffer.from(svg) } : undefined;
}

export function isImagePath(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|avif|svg)$/i.test(path);
}

/** The files that a link in the file `from` may mean: beside that file, or else from the top of the course. */
export function pathsMeant(from: string, link: string): string[] {
  const written = decodePercent(link.replace(/[?#].*/s, "")).replaceAll("\\", "/");
  const starts = written.startsWith("/") ? ["."] : [posix.dirname(from), "."];
  return starts.map((start) => posix.join(start, written).normalize());
}

/** A course's files and figures, as links name them. */
export class FilesByLink {
  readonly #files = new Map<string, RevisionView>();

  constructor(documents: readonly RevisionView[]) {
    const files = [...figureFiles(documents), ...documents.filter(isFile)];
    // A link that was written on Windows or a Mac may differ from its file in letter case.
    for (const file of files) this.#files.set(file.path.normalize().toLowerCase(), file);
    for (const file of files) this.#files.set(file.path.normalize(), file);
  }

  find(from: string, link: string): RevisionView | undefined {
    return pathsMeant(from, link)
      .map((path) => this.#files.get(path) ?? this.#files.get(path.toLowerCase()))
      .find((file) => file !== undefined);
  }

  /**
   * For showing a text, where a notes app may have left out an image's folder. `find` feeds prompts, and stays exact.
   * A picture that is only material is not published because a broken link happens to have its name.
   */
  findShown(from: string, link: string): RevisionView | undefined {
    const name = wikiName(link);
    const exact = this.find(from, name === undefined ? link : encodeURIComponent(name.toWellFormed()));
    if (exact || (name === undefined && link.includes("/"))) return exact;
    const files = [...this.#files.values()].filter(({ path }) => name || !isUnderSources(path));
    return findByName(files, from, name ?? decodePercent(link));
  }
}

/** Where a text may name an image: `![[name]]`, `](link)`, `[label]: link` or `src="link"`. */
const NAMED = /!\[\[([^\]|\n]+)|\](?:\(|: *)(?:<([^>\n]+)>|([^\s)]+))|\bsrc=["']([^"'\n]+)/g;

/** The files that these texts seem to show, each with the path of one of them. It is far quicker than rendering them. */
export async function imagesNamedIn(db: Reader, documents: readonly RevisionView[], texts: RevisionView[]) {
  const [files, namedBy] = [new FilesByLink(documents), new Map<RevisionView, string>()];
  for await (const [{ path }, bytes] of readEach(db, texts)) {
    for (const [, name, ...links] of bytes ? decodeText(bytes).matchAll(NAMED) : []) {
      const link = name ?? links.join("");
      const file = isImagePath(link) && files.findShown(path, name ? `[[${name}]]` : link);
      if (file) namedBy.set(file, path);
    }
  }
  return namedBy;
}

/** The image that a link in the file `from` shows, as an export would embed it. Only a drawing is held in memory. */
export async function linkedImage(
  db: Reader,
  course: CourseRef,
  { from, link }: { from: string; link: string },
) {
  const file = new FilesByLink(await listDocuments(db, course.id)).findShown(from, link);
  const opening = file && (await openingOf(db, file));
  if (file && opening) {
    const [name, raster] = [posix.basename(file.path), rasterOf(opening)];
    if (raster) return { name, mediaType: `image/${raster}`, content: streamContent(db, file) };
    const bytes = decodeText(opening).trimStart().startsWith("<") ? await readIntact(db, file) : undefined;
    const drawing = bytes && asImage(bytes);
    if (drawing) return { name, mediaType: drawing.mediaType, content: Readable.from([drawing.bytes]) };
  }
  throw new DogearError({
    kind: "not-found",
    code: "image-not-found",
    message: `${link} is not an image of the course.`,
    hint: "Add a PNG, JPEG, GIF, WebP, AVIF or SVG file to the course, and link to it by its path.",
  });
}

async function openingOf(db: Reader, file: RevisionView): Promise<Uint8Array | undefined> {
  for await (const piece of streamContent(db, file)) return piece;
  return undefined;
}
