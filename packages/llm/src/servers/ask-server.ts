import { classifyBreak, classifyReply } from "../providers/classify-failure.ts";
import { checkHeaders, type Endpoint } from "../providers/endpoint.ts";
import { fetchFrom } from "../providers/transport.ts";

const PATIENCE_MS = 10_000;

interface Question {
  /** Sent as JSON, with POST. */
  body?: object;
  query?: Record<string, string>;
  patienceMs?: number;
}

/** The address of the protocol's own paths, such as `models`. Anthropic's base address leaves the version out. */
export function apiOf({ protocol, baseUrl }: Endpoint): string {
  return baseUrl.replace(/\/$/, "") + (protocol === "anthropic" ? "/v1" : "");
}

/**
 * A request that costs nothing. Resolves to the JSON, or to nothing if the server has no such path. Throws a
 * `ProviderError` if it cannot be reached, is in trouble or does not take the key.
 */
export async function askServer(
  endpoint: Endpoint,
  address: string,
  question: Question = {},
): Promise<unknown> {
  const { body, query, patienceMs = PATIENCE_MS } = question;
  checkHeaders(endpoint);
  const url = new URL(address);
  url.search = String(new URLSearchParams({ ...endpoint.query, ...query }));

  const [{ status, headers, ok }, text] = await fetchFrom(endpoint, url, {
    headers: {
      "content-type": "application/json",
      ...(endpoint.protocol === "anthropic" && { "anthropic-version": "2023-06-01" }),
    },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(patienceMs),
  })
    .then(async (response) => [response, await response.text()] as const)
    .catch((error: unknown) => {
      throw classifyBreak(endpoint, error);
    });

  const json = jsonIn(text);
  if (ok) return json;
  const failure = classifyReply(endpoint, "", { status, headers, body: json ?? text });
  if (failure.kind === "unknown-model" || failure.kind === "rejected" || status === 501) return undefined;
  throw failure;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
