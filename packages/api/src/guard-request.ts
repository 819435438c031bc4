import { isIP } from "node:net";

/**
 * Why a request must be turned away, whoever is signed in. A browser adds our cookie to what a page on another
 * port or a sibling subdomain sends, and a name rebound to loopback would let any page try passwords.
 */
export function refusalOf(
  headers: Headers,
  settings: { host: string | undefined; publicUrl: string | undefined },
): string | undefined {
  const host = headers.get("host") ?? "";
  const own = URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : undefined;
  const published = settings.publicUrl ? new URL(settings.publicUrl) : undefined;
  const names = ["localhost", settings.host, published?.hostname];
  if (!own || !(names.includes(own.hostname) || isIP(own.hostname.replace(/^\[|\]$/g, "")))) {
    return "The dashboard does not answer to this name. Set DOGEAR_URL to the address that people use.";
  }

  const origin = headers.get("origin");
  const sameOrigin =
    origin === null ||
    origin === published?.origin ||
    (URL.canParse(origin) && new URL(origin).host === own.host);
  const site = headers.get("sec-fetch-site");
  return sameOrigin && site !== "cross-site" && site !== "same-site"
    ? undefined
    : "Requests from other sites are refused.";
}

/** Undefined if it is longer than this, whatever its Content-Length claims. */
export async function readBody(request: Request, mostBytes: number): Promise<string | undefined> {
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    bytes += read.value.length;
    if (bytes > mostBytes) return undefined;
    chunks.push(read.value);
  }
  return Buffer.concat(chunks).toString();
}
