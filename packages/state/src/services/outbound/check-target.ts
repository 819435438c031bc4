import { lookup } from "node:dns/promises";
import { badInput, codeOf } from "@dogear/errors";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** Which targets may be called. */
export interface TargetRules {
  /** Host names, addresses and CIDR ranges that the operator allows although they are not public. */
  allowed: readonly string[];
  /** Every address of a name. By default the system's resolver. */
  resolve?(hostname: string): Promise<string[]>;
}

export interface Target {
  url: URL;
  /** Connect to these and no others: a second look-up could give another answer. */
  addresses: string[];
}

/** The rest of IPv6 is unassigned or special, and some of it wraps an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Refuses a target unless every address that it stands for is public or allowed. Connects to nothing. */
export async function checkTarget(
  text: string,
  { allowed, resolve = resolveBySystem }: TargetRules,
): Promise<Target> {
  const url = parseUrl(text);
  // URL has already turned every other spelling of an address, such as 0x7f.1, into the usual one.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = ipaddr.isValid(host) ? [host] : await resolveName(host, resolve);
  if (allowed.includes(host.replace(/\.$/, ""))) return { url, addresses };

  const refused = addresses
    .map((address) => ipaddr.process(address))
    .find((address) => !isPublic(address) && !allowed.some((entry) => covers(entry, address)));
  if (!refused) return { url, addresses };
  throw badInput(
    "private-target",
    `${host === String(refused) ? host : `${host} leads to ${refused}, which`} is not a public address.`,
    `Use a public one, or add \`${host}\` to \`DOGEAR_WEBHOOK_ALLOW\` for the dashboard and every worker.`,
  );
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw badInput("bad-target", "That is not a web address.", "Write it in full, beginning with https://.");
  }
  if (url.username || url.password) {
    throw badInput(
      "bad-target",
      "An address cannot hold a user name or password.",
      "Leave them out. A webhook's receiver can verify the signature instead.",
    );
  }
  return url;
}

async function resolveName(
  host: string,
  resolve: (hostname: string) => Promise<string[]>,
): Promise<string[]> {
  const unknown = (why = "no address") =>
    badInput("unknown-host", `The name ${host} could not be looked up (${why}).`, "Check its spelling.");
  const addresses = await resolve(host).catch((error: unknown) => {
    throw unknown(codeOf(error));
  });
  if (addresses.length === 0) throw unknown();
  return addresses;
}

async function resolveBySystem(hostname: string): Promise<string[]> {
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

function isPublic(address: Address): boolean {
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

function covers(entry: string, address: Address): boolean {
  if (ipaddr.isValid(entry)) return String(ipaddr.process(entry)) === String(address);
  if (!ipaddr.isValidCIDR(entry)) return false;
  const range = ipaddr.parseCIDR(entry);
  return range[0].kind() === address.kind() && address.match(range);
}
