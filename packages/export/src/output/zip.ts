import { PassThrough, Readable } from "node:stream";
import { badInput } from "@dogear/errors";
import { ZipFile } from "yazl";

/** A file of an export. It is read only as it is written, so that a large course is never in memory. */
export interface ExportedFile {
  path: string;
  open(): AsyncIterable<Uint8Array>;
}

export function readyFile(path: string, content: string | Uint8Array): ExportedFile {
  return { path, open: () => Readable.from([typeof content === "string" ? Buffer.from(content) : content]) };
}

/** Deflating these would take most of an export's time, and save nothing. */
const RECORDING = /\.(?:mp[34]|m4[av]|mov|webm|mkv|og[agv]|opus|aac|flac)$/i;

/**
 * Reads each file only as fast as the zip is taken. `first` goes in ahead of the files, uncompressed and with no
 * extra field, as an EPUB's `mimetype` must.
 */
export function zipFiles(
  files: readonly ExportedFile[],
  mtime: Date,
  first?: { path: string; text: string },
): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on("error", fail);
  const options = { mtime, forceDosTimestamp: true };
  if (first) zip.addBuffer(Buffer.from(first.text), first.path, { ...options, compress: false });

  for (const { path, open } of files) {
    if (/^[a-z]:|\\/i.test(path)) {
      const hint = "Rename it without the colon or backslash, or export a folder.";
      throw badInput("unsafe-path", `A zip cannot hold a file called ${path}.`, hint);
    }
    zip.addReadStreamLazy(path, { ...options, compress: !RECORDING.test(path) }, (give) =>
      give(null, Readable.from(open(), { objectMode: false }).on("error", fail)),
    );
  }
  zip.end();
  return output;
}
