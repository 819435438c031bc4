import type { IncomingMessage } from "node:http";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import { Webhook } from "standardwebhooks";
import type { TargetRules } from "../outbound/check-target.ts";
import { sendChecked } from "../outbound/send-checked.ts";
import { type Answer, type SendOptions, withinTime } from "../sending/outbox.ts";
import { NO_KEY, openSecret } from "./secrets.ts";

/** How much of a refusal is read, for the log. Of an acceptance, nothing is. */
const EXCERPT_BYTES = 300;

export interface Message {
  messageId: string;
  url: string;
  secret: string;
  payload: string;
}

export interface HttpAnswer extends Answer {
  httpStatus?: number;
}

/** One signed try. Never throws, and follows no redirect. */
export async function post(message: Message, rules: TargetRules, options: SendOptions): Promise<HttpAnswer> {
  const secret = openSecret(message);
  if (secret === undefined) return { error: NO_KEY, keyless: true };
  return withinTime(
    options,
    async (signal) => answerOf(await send({ ...message, secret }, rules, signal)),
    (error) => ({ error: explain(error) }),
  );
}

async function answerOf(response: IncomingMessage): Promise<HttpAnswer> {
  const httpStatus = response.statusCode ?? 0;
  if (httpStatus >= 200 && httpStatus < 300) return { httpStatus, error: null };
  if (httpStatus >= 300 && httpStatus < 400) return { httpStatus, error: "Redirects are not followed." };
  return { httpStatus, error: (await excerptOf(response)) || "The receiver gave no reason." };
}

function send(message: Message, rules: TargetRules, signal: AbortSignal): Promise<IncomingMessage> {
  const { messageId, secret, payload } = message;
  const now = new Date();
  const headers = {
    "content-type": "application/json",
    "user-agent": "Dogear",
    "webhook-id": messageId,
    "webhook-timestamp": Math.floor(now.getTime() / 1000),
    "webhook-signature": new Webhook(secret).sign(messageId, now, payload),
  };
  return sendChecked(message.url, rules, { method: "POST", headers, body: payload, signal });
}

async function excerptOf(response: IncomingMessage): Promise<string> {
  let read = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      read = Buffer.concat([read, chunk]);
      if (read.length >= EXCERPT_BYTES) break;
    }
  } catch {
    // The status is the answer. A body that breaks off only shortens the excerpt.
  }
  return read.subarray(0, EXCERPT_BYTES).toString().replace(/\s+/g, " ").trim();
}

function explain(error: unknown): string {
  if (error instanceof DogearError) return `${error.message} ${error.hint}`;
  const code = codeOf(error);
  if (code === "ECONNREFUSED") return "The connection was refused.";
  if (code === "ECONNRESET") return "The receiver hung up without an answer.";
  return messageOf(error) || `The connection failed (${code}).`;
}
