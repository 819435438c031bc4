import type { IncomingMessage } from "node:http";
import { pipeline, type Readable, type Transform } from "node:stream";
import { MIMEType } from "node:util";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { badInput, codeOf, DogearError, messageOf } from "@dogear/errors";
import { formatBytes } from "../../store/values/format-bytes.ts";
import type { TargetRules } from "./check-target.ts";
import { sendChecked } from "./send-checked.ts";

export interface Download {
  /** Where the redirects led. */
  address: string;
  /** Such as "text/html". Empty if the server did not say. */
  mediaType: string;
  charset: string | undefined;
  bytes: Buffer;
}

export interface DownloadLimits {
  rules: TargetRules;
  /** After any compression is undone. */
  mostBytes: number;
  /** For all of it: the look-ups, the redirects and the body. */
  timeoutMs: number;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const HEADERS = {
  "user-agent": "Dogear",
  accept: "text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.8",
  "accept-encoding": "gzip, br",
};
const UNPACKERS: Record<string, () => Transform> = {
  gzip: createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};
const SAVE_IT = "Open it in your browser, save it as a file, and add that.";

/** What is at an address. Each redirect is checked as the address itself is. Every failure is a `DogearError`. */
export async function download(address: string, limits: DownloadLimits): Promise<Download> {
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort(), limits.timeoutMs);
  try {
    return await follow(address, limits, ending.signal);
  } catch (error) {
    if (error instanceof DogearError) throw error;
    const why = ending.signal.aborted
      ? `it took more than ${Math.ceil(limits.timeoutMs / 1000)} s`
      : codeOf(error) === "ECONNREFUSED"
        ? "the connection was refused"
        : `the connection failed (${messageOf(error) || codeOf(error)})`;
    throw notFetched(address, why, "Check the address, or try again later.");
  } finally {
    clearTimeout(timer);
    // Closes whatever was not read to its end.
    ending.abort();
  }
}

async function follow(asked: string, limits: DownloadLimits, signal: AbortSignal): Promise<Download> {
  let address = asked;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await sendChecked(address, limits.rules, {
      method: "GET",
      headers: HEADERS,
      signal,
    }).catch((error: unknown) => {
      if (redirects === 0 || !(error instanceof DogearError)) throw error;
      throw badInput(
        error.code,
        `${asked} redirects to an address that is refused. ${error.message}`,
        error.hint,
      );
    });
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) {
      const bytes = await bodyOf(response, limits.mostBytes);
      if (bytes) return { address, ...typeOf(headers["content-type"]), bytes };
      throw notFetched(
        asked,
        `it is larger than ${formatBytes(limits.mostBytes)}`,
        "Add the part that you need as a file.",
      );
    }
    response.destroy();
    if (!REDIRECTS.has(statusCode) || !headers.location) {
      const hint = [404, 410].includes(statusCode) ? "Check the address." : SAVE_IT;
      throw notFetched(asked, `its server answered with status ${statusCode}`, hint);
    }
    address = URL.parse(headers.location, address)?.href ?? headers.location;
  }
  throw notFetched(asked, `it redirects more than ${MOST_REDIRECTS} times`, SAVE_IT);
}

/** Undefined if it is too large. */
async function bodyOf(response: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  if (Number(response.headers["content-length"]) > mostBytes) return undefined;
  const unpacker = UNPACKERS[response.headers["content-encoding"]?.toLowerCase() ?? ""];
  // An error on either side ends the loop below.
  const body: Readable = unpacker ? pipeline(response, unpacker(), () => {}) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > mostBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function typeOf(header = ""): Pick<Download, "mediaType" | "charset"> {
  try {
    const { essence, params } = new MIMEType(header);
    return { mediaType: essence, charset: params.get("charset") ?? undefined };
  } catch {
    return { mediaType: "", charset: undefined };
  }
}

function notFetched(address: string, why: string, hint: string): DogearError {
  return badInput("not-fetched", `${address} could not be fetched: ${why}.`, hint);
}
