import { Readable } from "node:stream";

/** A file of an export. It is read only as it is written, so that a large course is never in memory. */
export interface ExportedFile {
  path: string;
  open(): AsyncIterable<Uint8Array>;
}

export function readyFile(path: string, content: string | Uint8Array): ExportedFile {
  return { path, open: () => Readable.from([typeof content === "string" ? Buffer.from(content) : content]) };
}
