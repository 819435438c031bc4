import { kindOf } from "@dogear/testing/course-answers";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import type { Evidence } from "../evidence.ts";
import { CHARACTERS_PER_TOKEN, senderOf, TOKENS_PER_SECOND } from "../provider.ts";
import type { Strike } from "../striker.ts";

export const ALLOWED_SECONDS = 1.5;
const ALLOWED_MS = ALLOWED_SECONDS * 1000;

/** What one stream that a kill -9 cut off was billed for, and then billed for again. */
export interface Loss {
  kill: Strike;
  subject: string;
  /** It had been accepting writes for the whole allowance. Otherwise text had to be kept on disk. */
  databaseUp: boolean;
  /** A quiz, a part of a blueprint or a fact check is one JSON value, which has no draft and is asked for again from its start. */
  structured: boolean;
  outputTokens: number;
  promptTokens: number;
}

export function lossesToKills({ strikes, outages, requests }: Evidence): Loss[] {
  return strikes
    .filter(({ kind }) => kind === "kill")
    .flatMap((kill) => {
      const databaseUp = !outages.some(({ from, until }) => from <= kill.at && kill.at - ALLOWED_MS < until);
      return requests.flatMap((request, index) => {
        if (senderOf(request) !== kill.worker || request.status !== 200) return [];
        const later = requests.slice(index + 1).filter(({ subject }) => subject === request.subject);
        const next = later.find(({ status }) => status === 200);
        if (!next || !wasCutOff(request, next, kill)) return [];
        const { input, cacheRead, cacheWrite } = next.billed;
        return {
          kill,
          databaseUp,
          subject: request.subject,
          structured: ["quiz", "blueprint", "facts"].includes(kindOf(request.subject) ?? ""),
          outputTokens: Math.ceil(Math.max(0, reachedBy(request) - startOf(next)) / CHARACTERS_PER_TOKEN),
          promptTokens: input + cacheRead + cacheWrite,
        };
      });
    });
}

export const secondsOf = (tokens: number) => tokens / TOKENS_PER_SECOND;

/** Still streaming at the kill, or over so recently that its end may not have been saved. */
function wasCutOff(
  { endedAt = Number.POSITIVE_INFINITY }: FakeRequest,
  next: FakeRequest,
  kill: Strike,
): boolean {
  return endedAt > kill.at - ALLOWED_MS && next.startedAt > kill.at && senderOf(next) !== kill.worker;
}

/** Where in the whole answer a reply begins. A continuation repeats its anchor, and that is paid for twice too. */
function startOf({ draft = "", anchor = "" }: FakeRequest): number {
  return draft.length - anchor.length;
}

function reachedBy(request: FakeRequest): number {
  return startOf(request) + request.sent.length;
}
