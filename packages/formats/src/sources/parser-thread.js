// Plain JavaScript, because a thread starts without the TypeScript loader of the process that made it.
import { parentPort, workerData } from "node:worker_threads";

// On some damaged files PDF.js rejects promises that nobody awaits, and still reads the rest.
process.on("unhandledRejection", () => {});

/** @type {{ format: "pdf" | "docx", bytes: Uint8Array }} */
const { format, bytes } = workerData;

/** The text of each page. */
async function pdfParser() {
  // Held at 1.7: later versions bundle a PDF.js that does not load on Node 20.
  const { extractText, getDocumentProxy, getResolvedPDFJS } = await import("unpdf");
  await getResolvedPDFJS();
  return async () => (await extractText(await getDocumentProxy(bytes, { verbosity: 0 }))).text;
}

/** HTML, since Mammoth's plain text drops footnotes and joins the words on either side of a line break. */
async function docxParser() {
  const { default: mammoth } = await import("mammoth");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const options = { convertImage, includeEmbeddedStyleMap: false };
  return async () => [(await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, options)).value];
}

(format === "pdf" ? pdfParser() : docxParser()).then(
  async (parse) => {
    try {
      parentPort?.postMessage({ outcome: "read", parts: await parse() });
    } catch (error) {
      const isLocked = error instanceof Error && error.name === "PasswordException";
      parentPort?.postMessage({ outcome: isLocked ? "locked" : "damaged" });
    }
  },
  // A library that does not load is a fault of the installation, and must not be blamed on the file.
  (error) => parentPort?.postMessage({ outcome: "not-loaded", error }),
);
