import { isIP } from "node:net";

/**
 * Why a request must be turned away, if it must. The dashboard has no sign-in, so this is all that keeps a
 * web page in the same browser from spending money: through a cross-site request, or a name rebound to loopback.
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
