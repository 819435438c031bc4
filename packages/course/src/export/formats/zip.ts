import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { badInput } from "@dogear/errors";
import { ZipFile } from "yazl";
import type { ExportedFile } from "../exported-file.ts";

/** `first` goes in ahead of the files, uncompressed and with no extra field, as an EPUB's `mimetype` must. */
export async function zipFiles(
  files: readonly ExportedFile[],
  mtime: Date,
  first?: { path: string; text: string },
): Promise<Buffer> {
  const zip = new ZipFile();
  const failed = new Promise<never>((_, reject) => zip.on("error", reject));
  const options = { mtime, forceDosTimestamp: true };
  if (first) zip.addBuffer(Buffer.from(first.text), first.path, { ...options, compress: false });

  for (const { path, read } of files) {
    if (/^[a-z]:|\\/i.test(path)) {
      const hint = "Rename it without the colon or backslash, or export a folder.";
      throw badInput("unsafe-path", `A zip cannot hold a file called ${path}.`, hint);
    }
    zip.addReadStreamLazy(path, options, (give) => {
      read().then(
        (bytes) => give(null, Readable.from([bytes], { objectMode: false })),
        (error: unknown) => zip.emit("error", error),
      );
    });
  }
  zip.end();
  return Promise.race([buffer(zip.outputStream), failed]);
}
