import OpenAI, { APIError } from "openai";
import { Stream } from "openai/core/streaming";
import type { ErrorReply } from "./classify-failure.ts";
import type { Endpoint } from "./endpoint.ts";
import { chatBody, chatEvents } from "./openai-chat.ts";
import { type Dialect, firstDialect, nextDialect } from "./openai-dialect.ts";
import { responsesBody, responsesEvents } from "./openai-responses.ts";
import { Dialects, type Protocol } from "./protocol.ts";
import { clientOptions } from "./transport.ts";

/** The SDK keeps only a body's `error` member, which some compatible servers do not have. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    return new APIError(status, body, text, headers);
  }
}

const APIS = {
  chat: { path: "/chat/completions", bodyOf: chatBody, eventsOf: chatEvents },
  responses: { path: "/responses", bodyOf: responsesBody, eventsOf: responsesEvents },
};

export function openaiProtocol(endpoint: Endpoint): Protocol {
  const client = new Client(clientOptions(endpoint));
  const dialects = new Dialects<Dialect>(
    (model) => firstDialect(endpoint, model),
    (dialect, request, error) => nextDialect(dialect, request, replyIn(error)),
  );
  return {
    send: (request, signal) =>
      dialects.send(request, async (dialect) => {
        const { path, bodyOf, eventsOf } = APIS[dialect.api];
        const body = bodyOf(request, dialect);
        return {
          response: await client.post(path, { body, stream: true, signal }).asResponse(),
          read: (response) =>
            eventsOf(Stream.fromSSEResponse(response, new AbortController(), client), request),
        };
      }),
    count(request, signal) {
      const dialect = { ...firstDialect(endpoint, request.model), effort: false };
      const { stream, store, include, max_output_tokens, ...body } = responsesBody(request, dialect);
      return client.post("/responses/input_tokens", { body, signal });
    },
    replyIn,
  };
}

function replyIn(error: unknown): ErrorReply | undefined {
  if (!(error instanceof APIError) || !error.headers) return undefined;
  return { status: error.status, headers: error.headers, body: error.error ?? error.message };
}
