import { courseAnswer } from "@dogear/testing/course-answers";
import {
  type Behaviour,
  type FakeProvider,
  type FakeRequest,
  startFakeProvider,
} from "@dogear/testing/fake-provider";

export const CHARACTERS_PER_TOKEN = 4;
export const TOKENS_PER_SECOND = 60;

export interface Provider extends FakeProvider {
  /** Answers the next requests in these ways, and tells of each one that it does. */
  misbehave(replies: Behaviour[], onRequest: () => void): void;
  /** The replies that are streaming at this moment. */
  streams(): FakeRequest[];
  streamedTokens(): number;
}

/** It takes any key. Each worker process is given its own name for one, so the log says who asked. */
export async function startProvider(): Promise<Provider> {
  const fake = await startFakeProvider({
    key: null,
    answer: courseAnswer,
    charactersPerSecond: TOKENS_PER_SECOND * CHARACTERS_PER_TOKEN,
  });
  const queued: { reply: Behaviour; onRequest(): void }[] = [];
  fake.script(() => {
    const next = queued.shift();
    next?.onRequest();
    return next?.reply;
  });
  return {
    ...fake,
    misbehave: (replies, onRequest) => void queued.push(...replies.map((reply) => ({ reply, onRequest }))),
    streamedTokens: () => fake.requests.reduce((total, { billed }) => total + billed.output, 0),
    streams: () => fake.requests.filter(({ status, ended }) => status === 200 && !ended),
  };
}

export function senderOf({ headers }: FakeRequest): string {
  return String(headers["x-api-key"] ?? headers.authorization).replace(/^Bearer /, "");
}
