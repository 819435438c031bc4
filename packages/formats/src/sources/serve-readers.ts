import { parentPort } from "node:worker_threads";
import { extractWith, type SourceFile } from "./extracted.ts";
import type { Reader } from "./readers/reading.ts";
import type { SourceFormat } from "./source-kind.ts";

// This is what a parser thread runs. Nothing else imports it, so only a thread loads a parsing library.

const READERS: Record<SourceFormat, () => Promise<Reader>> = {
  text: async () => (await import("./readers/text.ts")).readText,
  subtitles: async () => (await import("./readers/text.ts")).readText,
  pdf: async () => (await import("./readers/pdf.ts")).readPdf,
  word: async () => (await import("./readers/word.ts")).readWord,
};

// On some damaged files PDF.js rejects promises that nobody awaits, and still reads the rest.
process.on("unhandledRejection", () => {});

parentPort?.on("message", ({ format, file }: { format: SourceFormat; file: SourceFile }) =>
  READERS[format]().then(
    async (read) => parentPort?.postMessage({ extracted: await extractWith(read, file) }),
    // A library that does not load is a fault of the installation, and must not be blamed on the file.
    (notLoaded: unknown) => parentPort?.postMessage({ notLoaded }),
  ),
);
