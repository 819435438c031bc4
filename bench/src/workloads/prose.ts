import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../scripts/bootstrap/run.js";

export const LESSON_BYTES = 10_000;

const docs = join(root, "docs");
const CORPUS = readdirSync(docs)
  .filter((name) => name.endsWith(".md"))
  .sort()
  .map((name) => readFileSync(join(docs, name), "utf8").replace(/[^\n -~]/g, ""))
  .join("\n")
  // Dogear would take these out of a lesson, as pictures that the model made up.
  .replaceAll("![", "[");

/**
 * A lesson's worth of real Markdown: a stretch of the manual, picked by the title. Generated filler would
 * compress far better than what a model writes, and flatter every engine that compresses.
 */
export function lessonText(title: string): string {
  const start = createHash("sha256").update(title).digest().readUInt32BE() % (CORPUS.length - LESSON_BYTES);
  const text = `# ${title}\n\n${CORPUS.slice(start, start + LESSON_BYTES)}`;
  return `${text.slice(0, LESSON_BYTES - 2)}.\n`;
}
