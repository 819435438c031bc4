import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { isFile } from "../../course/documents.ts";
import { checksumOf } from "../../reading/export-record.ts";
import type { Image } from "./book.ts";
import { cleanSvg, SVG } from "./clean-svg.ts";

/** How each format's first bytes read in Latin-1. */
const SIGNATURES = {
  png: /^\x89PNG.{8}IHDR/s,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi[fs]/s,
};

/** The images that a book's pages show, each kept once. */
export class ImageShelf {
  /** By their path in an export. It is made of the checksum, so no name of the author's is given away. */
  readonly images = new Map<string, Image>();
  readonly #db: Reader;
  readonly #files = new Map<string, RevisionView>();
  readonly #added = new Map<RevisionView, string | undefined>();

  constructor(db: Reader, documents: readonly RevisionView[]) {
    this.#db = db;
    const files = documents.filter(isFile);
    // A link that was written on Windows or a Mac may differ from its file in letter case.
    for (const file of files) this.#files.set(file.path.normalize().toLowerCase(), file);
    for (const file of files) this.#files.set(file.path.normalize(), file);
  }

  /** The first of these paths that the course has, if it is an image. */
  async addFile(paths: string[]): Promise<string | undefined> {
    const [file] = paths.flatMap(
      (path) => this.#files.get(path) ?? this.#files.get(path.toLowerCase()) ?? [],
    );
    if (!file) return undefined;
    if (!this.#added.has(file)) {
      const bytes = await readIntact(this.#db, file);
      this.#added.set(file, bytes && this.add(bytes));
    }
    return this.#added.get(file);
  }

  /** It goes by the bytes and not the name, so that pointing an image at the brief does not publish the brief. */
  add(given: Buffer): string | undefined {
    const opening = given.toString("latin1", 0, 32);
    const [raster] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(opening)) ?? [];
    const bytes = raster ? given : cleanSvg(given);
    if (!bytes) return undefined;
    const path = `images/${checksumOf(bytes).slice(0, 16)}.${raster ?? "svg"}`;
    this.images.set(path, { mediaType: raster ? `image/${raster}` : SVG, bytes });
    return path;
  }
}
