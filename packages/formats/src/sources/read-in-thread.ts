import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { codeOf } from "@dogear/errors";
import pLimit from "p-limit";
import { type Extracted, notUsed } from "./extracted.ts";
import { type SourceFile, tooLarge } from "./readers/reading.ts";
import type { SourceFormat } from "./source-kind.ts";

const HEAP_MEGABYTES = 2_048;
const TIMEOUT_MS = 5 * 60_000;
/** A thread waits this long for another file, and then ends, which gives its memory back. */
const IDLE_MS = 10_000;

/** More than one, so that somebody's long book does not hold up everybody's uploads. */
const inTurn = pLimit(3);
const idle = new Map<Worker, NodeJS.Timeout>();

type Reply = { extracted: Extracted } | { notLoaded: unknown };

/**
 * Reads a file where its parser cannot harm the process. In the main thread, 20 MB of Word XML held up the
 * heartbeat for 12 s and took 1.6 GB, and a damaged PDF could end the process with an unhandled rejection.
 */
export function readInThread(format: SourceFormat, { path, bytes, address }: SourceFile): Promise<Extracted> {
  return inTurn(async () => {
    const thread = takeThread();
    const copy = new Uint8Array(bytes);
    thread.postMessage({ format, file: { path, address, bytes: copy } }, [copy.buffer]);
    try {
      const [reply] = (await once(thread, "message", { signal: AbortSignal.timeout(TIMEOUT_MS) })) as [Reply];
      if ("notLoaded" in reply)
        throw new Error(`The ${format} reader did not load.`, { cause: reply.notLoaded });
      rest(thread);
      return reply.extracted;
    } catch (error) {
      await thread.terminate();
      if (codeOf(error) !== "ERR_WORKER_OUT_OF_MEMORY" && codeOf(error) !== "ABORT_ERR") throw error;
      return notUsed(path, tooLarge());
    }
  });
}

function takeThread(): Worker {
  const [thread = startThread()] = idle.keys();
  clearTimeout(idle.get(thread));
  idle.delete(thread);
  thread.ref();
  return thread;
}

function startThread(): Worker {
  const thread = new Worker(new URL("./parser-thread.js", import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    execArgv: [],
    // What a library prints is dropped. Reading these streams would keep the process alive.
    stdout: true,
    stderr: true,
  });
  // A failure while a file is being read also rejects the wait for its reply.
  return thread.on("error", () => idle.delete(thread));
}

function rest(thread: Worker): void {
  const end = () => idle.delete(thread) && thread.terminate();
  idle.set(thread, setTimeout(end, IDLE_MS).unref());
  thread.unref();
}
