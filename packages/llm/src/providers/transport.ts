import { type Dispatcher, getGlobalDispatcher } from "undici";
import type { Endpoint } from "./endpoint.ts";

const SDK_HEADERS = ["accept", "anthropic-version", "content-type", "user-agent"];
/** Node fires a longer timer at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Node's own `fetch` gives up after 300 seconds of silence. How long to wait is the caller's to say. */
function patientDispatcher(): Dispatcher {
  return getGlobalDispatcher().compose(
    (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
}

/**
 * Each SDK adds headers from variables of its own (tokens, organisations, custom headers), so the credential is
 * set last, on the way out, and those headers are left behind.
 */
export function fetchFrom(endpoint: Endpoint, url: string | URL | Request, init?: RequestInit) {
  const kept = [...new Headers(init?.headers)].filter(([name]) => SDK_HEADERS.includes(name));
  const headers = [...kept, ...Object.entries(endpoint.headers)];
  // The library's types and Node's are two copies of one interface.
  const dispatcher: unknown = patientDispatcher();
  return fetch(url, { ...init, headers, dispatcher } as RequestInit);
}

/** The options that both SDKs take. */
export function clientOptions(endpoint: Endpoint) {
  return {
    apiKey: "set-on-the-way-out",
    baseURL: endpoint.baseUrl,
    defaultQuery: endpoint.query,
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    logLevel: "off",
    fetch: (url: string | URL | Request, init?: RequestInit) => fetchFrom(endpoint, url, init),
  } as const;
}
