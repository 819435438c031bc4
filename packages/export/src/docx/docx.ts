import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { badInput, codeOf } from "@dogear/errors";
import { markup } from "@dogear/formats/markdown";
import pLimit from "p-limit";
import type { Book } from "../book/book.ts";
import { cover } from "../book/page-markup.ts";
import { readyFile, zipFiles } from "../output/zip.ts";
import { bodyOf, forWord } from "./word-markup.ts";
import { STYLE_MAP, styleSheet, wordStyles } from "./word-styles.ts";
import type { Manuscript, WordFiles } from "./write-word.ts";

/** In twentieths of a point. */
const PAPERS = { a4: { width: 11_906, height: 16_838 }, letter: { width: 12_240, height: 15_840 } };
const HEAP_MEGABYTES = 2_048;

const inTurn = pLimit(2);

/** A Word document: the cover, the contents, and then the pages as they are printed. */
export async function* buildDocx(book: Book): AsyncGenerator<Uint8Array> {
  const { tag, labels } = book.language;
  const manuscript: Manuscript = {
    title: plain(book.title),
    author: plain(book.author ?? ""),
    changedAt: book.changedAt,
    paper: /^(?:US|CA|MX)$/.test(new Intl.Locale(tag).region ?? "") ? PAPERS.letter : PAPERS.a4,
    front: forWord(book, markup`${cover(book)}<p class="contents-title">${labels.contents}</p>`),
    contents: labels.contents,
    body: forWord(book, bodyOf(book)),
    images: Object.fromEntries([...book.images].map(([path, { bytes }]) => [path, bytes])),
    stylesheet: styleSheet(book),
    styleMap: STYLE_MAP,
    styles: wordStyles(book),
  };
  const files = Object.entries(await inTurn(() => writeInThread(manuscript)));
  yield* zipFiles(
    files.map(([path, content]) => readyFile(path, content)),
    book.changedAt,
  );
}

/** The library works without a pause, for seconds on a course of 22 lessons, and a dashboard has others to answer. */
async function writeInThread(manuscript: Manuscript): Promise<WordFiles> {
  const thread = new Worker(new URL("./word-thread.js", import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    execArgv: [],
  });
  try {
    thread.postMessage(manuscript);
    const [files] = (await once(thread, "message")) as [WordFiles];
    return files;
  } catch (error) {
    if (codeOf(error) !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    const hint = "Export it as a web page or an e-book.";
    throw badInput("too-large-for-word", "The course is too large to be made into one Word document.", hint);
  } finally {
    await thread.terminate();
  }
}

/** The library escapes a title, but keeps the characters that XML cannot hold. */
function plain(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\p{Noncharacter_Code_Point}]/gu, " ");
}
