/** A file of an export. It is read only as it is written, so that a large course is never in memory twice. */
export interface ExportedFile {
  path: string;
  read(): Promise<Uint8Array>;
}

export function readyFile(path: string, content: string | Uint8Array): ExportedFile {
  return { path, read: async () => (typeof content === "string" ? Buffer.from(content) : content) };
}
