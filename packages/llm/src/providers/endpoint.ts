import { unescape as percentDecode } from "node:querystring";
import ipaddr from "ipaddr.js";
import { type ProtocolName, ProviderError } from "./provider.ts";

/** One way in to a provider. Holds a key: never store it as it is, or log it. */
export interface Account {
  protocol: ProtocolName;
  apiKey?: string | undefined;
  baseUrl?: string | undefined;
  /** For an Anthropic key that is not tied to one workspace. */
  workspaceId?: string | undefined;
  /** The name of the connection that it comes from, or "" for one not yet saved. Without one, it comes from the environment. */
  connection?: string | undefined;
}

const VENDORS = {
  anthropic: { label: "Anthropic", baseUrl: "https://api.anthropic.com" },
  openai: { label: "OpenAI", baseUrl: "https://api.openai.com/v1" },
};

/** Where a provider's requests go, with the address and its secrets kept apart. */
export interface Endpoint {
  protocol: ProtocolName;
  service: string;
  /** Who answers, as a message names them at the start of a sentence. */
  label: string;
  /** What a message calls each setting, so that a person can find it. */
  settings: Record<"key" | "address" | "model" | "workspace", string>;
  isVendorsOwn: boolean;
  /** On this machine or its own network, to judge by its name. */
  isNearby: boolean;
  baseUrl: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  secrets: string[];
}

/** A user and password in the address are sent as basic authentication, unless there is a key to send. */
export function endpointOf(account: Account): Endpoint {
  const { protocol, apiKey, workspaceId } = account;
  const vendor = VENDORS[protocol];
  const url = new URL(account.baseUrl ?? vendor.baseUrl);
  const isVendorsOwn = url.host === new URL(vendor.baseUrl).host;
  const login = [url.username, url.password].map((part) => percentDecode(part));
  const basic = login.some(Boolean) ? Buffer.from(login.join(":")).toString("base64") : undefined;
  const authorization = apiKey ? `Bearer ${apiKey}` : basic && `Basic ${basic}`;
  const query = Object.fromEntries(url.searchParams);
  return {
    protocol,
    service: `${protocol}:${url.host}`,
    label: isVendorsOwn ? vendor.label : `The model provider at ${url.host}`,
    settings: settingsOf(account),
    isVendorsOwn,
    isNearby: isNearby(url.hostname),
    baseUrl: url.origin + url.pathname,
    query,
    headers: {
      ...(authorization && { authorization }),
      ...(workspaceId && { "anthropic-workspace-id": workspaceId }),
    },
    secrets: [apiKey, basic, ...login, ...Object.values(query)].flatMap((secret) => secret || []),
  };
}

function settingsOf({ protocol, connection }: Account): Endpoint["settings"] {
  if (connection !== undefined) {
    const its = (what: string) =>
      connection ? `the ${what} of "${connection}" under Admin → Model` : `the ${what}`;
    return { key: its("key"), address: its("address"), model: "its name", workspace: its("workspace") };
  }
  const vendor = protocol.toUpperCase();
  return {
    key: `${vendor}_API_KEY`,
    address: `${vendor}_BASE_URL`,
    model: "DOGEAR_MODEL",
    workspace: "ANTHROPIC_WORKSPACE_ID",
  };
}

const NEARBY_RANGES = ["loopback", "private", "uniqueLocal", "unspecified", "carrierGradeNat"];
/** A name with no dot is a neighbour's, as in a container network. */
const NEARBY_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa|ts\.net)$/;

function isNearby(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(host) ? NEARBY_RANGES.includes(ipaddr.process(host).range()) : NEARBY_NAME.test(host);
}

/** The HTTP client would refuse such a key with an error that quotes it. */
export function checkHeaders({ headers, settings }: Endpoint): void {
  const [name] = Object.entries(headers).find(([, value]) => !/^[ -~]*$/.test(value)) ?? [];
  if (!name) return;
  const setting = name === "authorization" ? settings.key : settings.workspace;
  throw new ProviderError(
    "bad-key",
    `There is a character in ${setting} that does not belong there, such as a line break or a curly quote. Copy it again.`,
    { unbilled: true },
  );
}
