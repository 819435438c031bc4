import { unescape as decodePercent } from "node:querystring";
import { asImage, FilesByLink, type Image } from "@dogear/course/images";
import { checksumOf } from "@dogear/formats/recognise";
import { type Reader, type RevisionView, readIntact } from "@dogear/state";
import { withoutCameraNotes } from "./photo.ts";

/** The images that a book's pages show, each kept once. */
export class ImageShelf {
  /** By their path in an export. It is made of the checksum, so no name of the author's is given away. */
  readonly images = new Map<string, Image>();
  readonly #db: Reader;
  readonly #files: FilesByLink;
  readonly #added = new Map<RevisionView, string | undefined>();

  constructor(db: Reader, documents: readonly RevisionView[]) {
    this.#db = db;
    this.#files = new FilesByLink(documents);
  }

  /** The path in the export of the image that a link in the file `from` holds or names, if it is one. */
  async add(from: string, link: string): Promise<string | undefined> {
    const [, encoding, data] = /^data:([^,]*),(.*)$/is.exec(link) ?? [];
    if (data !== undefined)
      return this.#keep(Buffer.from(decodePercent(data), encoding?.endsWith("base64") ? "base64" : "utf8"));
    const file = this.#files.findShown(from, link);
    if (file && !this.#added.has(file)) this.#added.set(file, this.#keep(await readIntact(this.#db, file)));
    return file && this.#added.get(file);
  }

  #keep(bytes: Buffer | undefined): string | undefined {
    const image = bytes && asImage(bytes);
    if (!image) return undefined;
    if (image.ending === "jpeg") image.bytes = withoutCameraNotes(image.bytes);
    const path = `images/${checksumOf(image.bytes).slice(0, 16)}.${image.ending}`;
    this.images.set(path, image);
    return path;
  }
}
