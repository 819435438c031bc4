import { once } from "node:events";
import { request as httpRequest, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { checkTarget, type TargetRules } from "./check-target.ts";

export interface Outgoing {
  method: "GET" | "POST";
  headers: OutgoingHttpHeaders;
  body?: string;
  signal: AbortSignal;
}

/** One request to an address that a person gave, and only if the rules allow it. It follows no redirect. */
export async function sendChecked(
  address: string,
  rules: TargetRules,
  { body, ...outgoing }: Outgoing,
): Promise<IncomingMessage> {
  const { signal } = outgoing;
  signal.throwIfAborted();
  // A look-up cannot be aborted, only left behind.
  const target = await Promise.race([checkTarget(address, rules), once(signal, "abort").then(() => null)]);
  if (!target) throw signal.reason;

  const request = target.url.protocol === "https:" ? httpsRequest : httpRequest;
  const options = { ...outgoing, agent: false, lookup: answerWith(target.addresses) };
  return new Promise((resolve, reject) =>
    request(target.url, options, resolve).on("error", reject).end(body),
  );
}

/** Stands in for DNS, so that the address connected to is one that was just checked. */
function answerWith(addresses: string[]): LookupFunction {
  const [first = ""] = addresses;
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  // Never in the same tick: a connection that failed at once would find no listener on its socket yet.
  return (_hostname, options, answer) =>
    setImmediate(() => (options.all ? answer(null, all) : answer(null, first, isIP(first))));
}
