import { unescape as percentDecode } from "node:querystring";
import type { AccountSettings } from "../env.ts";

export const VENDORS = {
  anthropic: {
    label: "Anthropic",
    baseUrl: "https://api.anthropic.com",
    keyVariable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
  },
  openai: {
    label: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    keyVariable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
  },
} as const;

/** Where a provider's requests go, with the address and its secrets kept apart. */
export interface Endpoint {
  service: string;
  /** Who answers, as a message names them at the start of a sentence. */
  label: string;
  keyVariable: string;
  urlVariable: string;
  isVendorsOwn: boolean;
  baseUrl: string;
  query: Record<string, string>;
  authorization: string | undefined;
  secrets: string[];
}

/** A user and password in the address are sent as basic authentication, unless there is a key to send. */
export function endpointOf(name: keyof typeof VENDORS, { apiKey, baseUrl }: AccountSettings): Endpoint {
  const vendor = VENDORS[name];
  const url = new URL(baseUrl ?? vendor.baseUrl);
  const isVendorsOwn = url.host === new URL(vendor.baseUrl).host;
  const login = [url.username, url.password].map((part) => percentDecode(part));
  const basic = login.some(Boolean) ? Buffer.from(login.join(":")).toString("base64") : undefined;
  const query = Object.fromEntries(url.searchParams);
  return {
    service: `${name}:${url.host}`,
    label: isVendorsOwn ? vendor.label : `The model provider at ${url.host}`,
    keyVariable: vendor.keyVariable,
    urlVariable: vendor.urlVariable,
    isVendorsOwn,
    baseUrl: url.origin + url.pathname,
    query,
    authorization: apiKey ? `Bearer ${apiKey}` : basic && `Basic ${basic}`,
    secrets: [apiKey, basic, ...login, ...Object.values(query)].flatMap((secret) => secret || []),
  };
}

const SDK_HEADERS = ["accept", "anthropic-version", "content-type", "user-agent"];

/**
 * The options that both SDKs take. Each also adds headers from variables of its own (tokens, organisations,
 * custom headers), so the credential is set last, on the way out, and those headers are left behind.
 */
export function clientOptions(endpoint: Endpoint) {
  return {
    apiKey: "set-on-the-way-out",
    baseURL: endpoint.baseUrl,
    defaultQuery: endpoint.query,
    maxRetries: 0,
    logLevel: "off",
    fetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
      const headers = [...new Headers(init?.headers)].filter(([name]) => SDK_HEADERS.includes(name));
      if (endpoint.authorization) headers.push(["authorization", endpoint.authorization]);
      return fetch(url, { ...init, headers });
    },
  } as const;
}
