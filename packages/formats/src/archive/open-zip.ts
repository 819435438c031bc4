import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { badInput, DogearError } from "@dogear/errors";
import iconv from "iconv-lite";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { LIMITS } from "../limits.ts";
import { openUploaded, sizeOf, type UploadedFile } from "./course-file.ts";

export interface ZipEntry {
  /** As stored, and so not to be trusted as a path. */
  name: string;
  /** The zip does not say how the name is encoded, and it is not UTF-8. */
  isGuessed: boolean;
  /** As declared. `open` stops at the first byte beyond it, so a limit on this is a limit on what is inflated. */
  size: number;
  isLink: boolean;
  open(): AsyncIterable<Uint8Array>;
}

/** Folders, `__MACOSX` twins and `.git` count here, though not towards the limit on a course's files. */
const MAX_ENTRIES = LIMITS.files * 5;
const UTF8_FLAG = 0x800;
const UNIX = { typeMask: 0o170000, link: 0o120000 };
const DOS_FOLDER = 0x10;
const ZIP_AGAIN = "Download or zip it again, or upload the folder itself.";

/** Lists a zip's files without inflating any. Every failure, here or in `open`, is a bad-input DogearError. */
export async function openZip(file: UploadedFile): Promise<ZipEntry[]> {
  const { path } = file;
  try {
    const options = { decodeStrings: false, validateEntrySizes: true, autoClose: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(readerOf(file), sizeOf(file), options);
    if (zip.entryCount > MAX_ENTRIES) {
      throw badInput(
        "too-many-files",
        `${path} holds more than the limit of ${LIMITS.files.toLocaleString("en")} files.`,
        "Zip only the course's own folder.",
      );
    }
    const entries: ZipEntry[] = [];
    let packed = 0;
    for await (const entry of zip.eachEntry()) {
      packed += entry.compressedSize;
      if (packed > sizeOf(file)) throw new Error("Entries overlap.");
      const { name, isGuessed } = nameOf(entry);
      const isLink = ((entry.externalFileAttributes >>> 16) & UNIX.typeMask) === UNIX.link;
      const open = () => inflate(zip, entry, `${name} in ${path}`);
      const size = entry.uncompressedSize;
      const isFolder = name.endsWith("/") || (size === 0 && entry.externalFileAttributes & DOS_FOLDER);
      if (!isFolder) entries.push({ name, isGuessed, size, isLink, open });
    }
    return entries;
  } catch (cause) {
    if (cause instanceof DogearError) throw cause;
    const beginsAsZip = (await buffer(openUploaded(file, 0, 2))).toString() === "PK";
    throw corrupt(`${path} is ${beginsAsZip ? "cut short or damaged" : "not a zip file"}.`, cause);
  }
}

/** It holds nothing open between reads, so a zip needs no closing. */
function readerOf(file: UploadedFile): yauzl.RandomAccessReader {
  return new (class extends yauzl.RandomAccessReader {
    override _readStreamForRange(start: number, end: number) {
      return openUploaded(file, start, end);
    }
  })();
}

/**
 * macOS writes UTF-8 without saying so. Windows writes its DOS code page, and 850 has all the accented
 * letters of the standard's 437, in the same places, besides the ã and õ that 437 lacks.
 */
function nameOf({ fileNameRaw, extraFields }: Entry): Pick<ZipEntry, "name" | "isGuessed"> {
  const name = yauzl.getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, false);
  if (!name.includes("\ufffd") || isUtf8(fileNameRaw)) return { name, isGuessed: false };
  const guess = iconv.decode(fileNameRaw, "cp850");
  // In a path that has slashes, a backslash is half of a Japanese or Chinese character, and starts no folder.
  return { name: guess.replaceAll("\\", guess.includes("/") ? "_" : "/"), isGuessed: true };
}

async function* inflate(zip: ZipFile, entry: Entry, label: string): AsyncGenerator<Uint8Array> {
  if (entry.isEncrypted()) {
    const hint = "Unzip it yourself and upload the folder, or zip it again without a password.";
    throw badInput("encrypted-zip", `${label} is protected by a password.`, hint);
  }
  if (!entry.canDecodeFileData()) {
    const hint =
      "Unzip it yourself and upload the folder, or zip it again with standard (Deflate) compression.";
    throw badInput("unsupported-zip", `${label} is compressed in a way that cannot be read.`, hint);
  }
  try {
    let checksum = 0;
    const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("The checksum differs.");
  } catch (cause) {
    throw corrupt(`${label} is damaged: it does not unpack to what the zip says it holds.`, cause);
  }
}

function corrupt(message: string, cause: unknown): DogearError {
  return new DogearError({ kind: "bad-input", code: "corrupt-zip", message, hint: ZIP_AGAIN, cause });
}
