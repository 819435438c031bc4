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
