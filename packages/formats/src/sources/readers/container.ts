import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { buffer } from "node:stream/consumers";
import { codeOf } from "@dogear/errors";
import type { CourseFile } from "../../archive/course-file.ts";
import { openZip } from "../../archive/open-zip.ts";
import { LIMITS } from "../../limits.ts";
import { decodeText } from "../../text/decode-text.ts";
import { type Reading, tooLarge, Unreadable } from "./reading.ts";
import { parseXml, type Xml } from "./xml.ts";

/** Office keeps a file with a password, like one from before 2007, in a container that is no zip. */
const COMPOUND_FILE = Buffer.from("d0cf11e0", "hex");
const NEVER_READ =
  /\.(?:mp[34]|m4[av]|mov|wm[avf]|avi|wav|webm|emf|tiff?|bmp|[ot]tf|odttf|woff2?|fntdata)$|\/embeddings\//i;

export function locked(): Unreadable {
  return new Unreadable("it is protected by a password", "Save a copy without the password, and add that.");
}

/** The zip that an Office, OpenDocument or EPUB file is. Its real size is checked before anything is unpacked. */
export async function openContainer(file: CourseFile, reading: Reading): Promise<Container> {
  if (COMPOUND_FILE.equals(file.bytes.subarray(0, COMPOUND_FILE.length))) {
    const cause = "it is protected by a password, or is in a format from before Office 2007";
    throw new Unreadable(cause, "Save a copy as .docx, .pptx or .xlsx without a password, and add that.");
  }
  const entries = await openZip(file);
  const wanted = new Set(entries.filter(({ name }) => !NEVER_READ.test(name)));
  if ([...wanted].reduce((sum, { size }) => sum + size, 0) > LIMITS.documentBytes) throw tooLarge();
  const parts = new Map<string, Uint8Array | undefined>();
  for (const entry of entries) {
    // One damaged picture must not cost the whole document.
    const unpack = () =>
      buffer(entry.open()).catch((error: unknown) => {
        if (codeOf(error) === "encrypted-zip") throw locked();
        return undefined;
      });
    parts.set(entry.name.toLowerCase(), wanted.has(entry) ? await unpack() : new Uint8Array());
  }
  return new Container(parts, reading);
}

export class Container {
  readonly reading: Reading;
  /** A damaged part has no bytes. */
  readonly #parts: ReadonlyMap<string, Uint8Array | undefined>;
  readonly #pictures = new Map<string, string | undefined>();
  #textBytes = 0;

  constructor(parts: ReadonlyMap<string, Uint8Array | undefined>, reading: Reading) {
    this.#parts = parts;
    this.reading = reading;
  }

  has(name: string): boolean {
    return this.#parts.has(name.toLowerCase());
  }

  /** A part counts towards the limit each time it is read, since a file can refer to one a million times. */
  text(name: string): string {
    const bytes = this.#parts.get(name.toLowerCase());
    if (!bytes) throw new Error(`${name} is missing or damaged.`);
    this.#textBytes += bytes.length;
    if (this.#textBytes > LIMITS.documentTextBytes) throw tooLarge();
    return decodeText(bytes);
  }

  xml(name: string): Xml {
    return parseXml(this.text(name));
  }

  /** Keeps a part as a figure, and gives its path. */
  picture(name: string | undefined): string | undefined {
    const bytes = this.#parts.get(name?.toLowerCase() ?? "");
    if (name === undefined || !bytes) {
      this.reading.lose("Pictures that are damaged, or that the file only links to, were left out");
      return undefined;
    }
    const path = this.#pictures.get(name) ?? this.reading.keepPicture(bytes);
    this.#pictures.set(name, path);
    return path;
  }
}

/** The name of the part that an address in the part `from` points to. */
export function partAt(address: string, from: string): string {
  const path = percentDecoded(address.replace(/#.*/, ""));
  return posix.join("/", path.startsWith("/") ? "" : posix.dirname(from), path).slice(1);
}
