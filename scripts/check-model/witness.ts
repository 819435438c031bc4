import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { z } from "zod";

/** One model call, as it went over the wire. It is updated while its reply streams. */
export interface Call {
  path: string;
  task: string;
  maxTokens: number | undefined;
  hasSchema: boolean;
  /** What a continuation quoted, and asked to have repeated. */
  draft: string | undefined;
  anchor: string | undefined;
  status: number | undefined;
  reply: string;
  stop: string | undefined;
  promptTokens: number | undefined;
  replyTokens: number | undefined;
  ended: boolean;
}

const sent = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.unknown() })),
  max_tokens: z.number().optional(),
  response_format: z.unknown().optional(),
});
const count = z.number().optional();
const words = z.string().nullish();
const event = z.object({
  choices: z.array(z.object({ delta: z.object({ content: words }), finish_reason: words })).optional(),
  delta: z.object({ text: words, stop_reason: words }).optional(),
  usage: z
    .object({ prompt_tokens: count, completion_tokens: count, input_tokens: count, output_tokens: count })
    .nullish(),
});

/** Stands between Dogear and a server, changes nothing, and keeps its own record of the calls. */
export async function startWitness(target: string, onEnd: (call: Call) => void) {
  const calls: Call[] = [];
  const proxy = createServer({ requestTimeout: 0 }, async (incoming, outgoing) => {
    const body = await buffer(incoming);
    const call = callIn(incoming.url ?? "", body.toString());
    if (call) calls.push(call);
    const { host, ...headers } = incoming.headers;
    const send = target.startsWith("https:") ? httpsRequest : httpRequest;
    const onward = send(target + incoming.url, { method: incoming.method, headers }, (response) => {
      response.on("error", () => outgoing.destroy());
      response.pipe(outgoing.writeHead(response.statusCode ?? 502, response.headers));
      if (!call) return;
      call.status = response.statusCode;
      createInterface(response)
        .on("line", (line) => hear(call, line))
        .on("error", () => {});
    });
    onward.on("error", () => outgoing.destroy()).end(body);
    outgoing.on("close", () => {
      onward.destroy();
      if (call) onEnd(Object.assign(call, { ended: true }));
    });
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(proxy.address());
  return { url: `http://127.0.0.1:${port}`, calls, close: () => proxy.close().closeAllConnections() };
}

function callIn(path: string, body: string): Call | undefined {
  if (!/\/(completions|messages)$/.test(path)) return undefined;
  const { messages, max_tokens: maxTokens, response_format: format } = sent.parse(JSON.parse(body));
  const prompt = String(messages.at(-1)?.content);
  const [, draft, anchor] =
    /<written_so_far>\n(.*)\n<\/written_so_far>.*<anchor>(.*)<\/anchor>$/s.exec(prompt) ?? [];
  const task = /<task>(.*?)<\/task>/.exec(prompt)?.[1] ?? "";
  const unanswered = { status: undefined, stop: undefined, promptTokens: undefined, replyTokens: undefined };
  return {
    path,
    task,
    maxTokens,
    hasSchema: format !== undefined,
    draft,
    anchor,
    ...unanswered,
    reply: "",
    ended: false,
  };
}

function hear(call: Call, line: string): void {
  if (!/^data: \{.*\}$/.test(line)) return;
  const {
    choices: [choice] = [],
    delta,
    usage,
  } = event.safeParse(JSON.parse(line.slice("data: ".length))).data ?? {};
  call.reply += choice?.delta.content ?? delta?.text ?? "";
  call.stop ??= choice?.finish_reason ?? delta?.stop_reason ?? undefined;
  call.promptTokens = usage?.prompt_tokens ?? usage?.input_tokens ?? call.promptTokens;
  call.replyTokens = usage?.completion_tokens ?? usage?.output_tokens ?? call.replyTokens;
}
