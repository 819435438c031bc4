import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { codeOf } from "@dogear/errors";
import { z } from "zod";

export interface Extracted {
  text: string;
  /** Names the file, what could not be read and why, and the next move. */
  warning?: string;
}

export function unreadable(path: string, cause: string, nextMove: string): Extracted {
  return { text: "", warning: `${path} was not used: ${cause}. ${nextMove}` };
}

export function tooLarge(path: string): Extracted {
  const nextMove = "Split it into smaller files, or save it as plain text.";
  return unreadable(path, "it unpacks to more than the limit for one document", nextMove);
}

const HEAP_MEGABYTES = 2_048;
const TIMEOUT_MS = 5 * 60_000;

const reply = z.discriminatedUnion("outcome", [
  z.object({ outcome: z.literal("read"), parts: z.array(z.string()) }),
  z.object({ outcome: z.enum(["locked", "damaged"]) }),
  z.object({ outcome: z.literal("not-loaded"), error: z.unknown() }),
]);

export type Parsed = { outcome: "read"; parts: string[] } | { outcome: "locked" | "damaged" | "too-large" };

/**
 * Runs a document parser where it cannot harm the process. In the main thread, 20 MB of Word XML held up the
 * heartbeat for 12 s and took 1.6 GB, and a damaged PDF could end the process with an unhandled rejection.
 */
export async function parseInThread(format: "pdf" | "docx", bytes: Uint8Array): Promise<Parsed> {
  const copy = new Uint8Array(bytes);
  const thread = new Worker(new URL("./parser-thread.js", import.meta.url), {
    workerData: { format, bytes: copy },
    transferList: [copy.buffer],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    execArgv: [],
    stdout: true,
    stderr: true,
  });
  thread.stdout.resume();
  thread.stderr.resume();
  try {
    const ended = once(thread, "exit").then(() => [{ outcome: "damaged" }]);
    const [message] = await Promise.race([
      once(thread, "message", { signal: AbortSignal.timeout(TIMEOUT_MS) }),
      ended,
    ]);
    const parsed = reply.parse(message);
    if (parsed.outcome === "not-loaded")
      throw new Error(`The ${format} reader did not load.`, { cause: parsed.error });
    return parsed;
  } catch (error) {
    if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY" || codeOf(error) === "ABORT_ERR")
      return { outcome: "too-large" };
    throw error;
  } finally {
    await thread.terminate();
  }
}
