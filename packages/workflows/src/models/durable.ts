import { AsyncResource } from "node:async_hooks";
import { badInput } from "@dogear/errors";
import { type ChatMessage, readCall, resultOfParts, type SdkPart, type SimulatedTurn } from "@dogear/llm";
import { toMicros } from "@dogear/state";
import type { InferToolInput, LanguageModelMiddleware, ToolSet } from "ai";
import { z } from "zod";
import type { ToolOptions } from "../api/chat.ts";
import type { Context } from "../api/context.ts";
import { usd } from "../api/step-options.ts";
import { callback, toolOptions } from "./check-chat.ts";
import { DEFAULT_MAX_TOKENS, simulatedReply } from "./model-calls.ts";
import { isToolCall, RejectedCalls } from "./rejected-calls.ts";
import { OPEN_SCOPE, type OpenScope } from "./scope.ts";
import { durableTool, WrittenArguments } from "./sdk-tools.ts";
import { Thread } from "./thread.ts";
import { Keys, ToolCalls } from "./tool-calls.ts";

export interface DurableOptions<Tools extends ToolSet> {
  tools?: Tools;
  /** By tool: its retries, its timeout, its `maxUsd` and so on. */
  toolOptions?: { [Name in keyof Tools]?: ToolOptions<InferToolInput<Tools[Name]>> };
  /** In dollars per million tokens, for a model that the price table does not have. */
  price?: { input: number; output: number; cacheRead?: number; cacheWrite?: number };
  /** The most that files and the provider's own tools can add to one call. Under a budget, such a call needs it. */
  maxExtraUsd?: number;
  /** With it, a run on the demo model has that answer in the real one's place. */
  simulate?(messages: readonly ChatMessage[]): SimulatedTurn;
  /** Give it a new one, and a resume does it all again, tools included. */
  version?: number | string;
}

export interface Durable<Tools extends ToolSet> {
  /** For `wrapLanguageModel`. In a list of middleware, put it last. */
  middleware: LanguageModelMiddleware;
  tools: Tools;
}

type Request = Pick<Parameters<NonNullable<LanguageModelMiddleware["wrapStream"]>>[0], "model" | "params">;

const rate = z.number().nonnegative();
const optionsSchema = z
  .strictObject({
    tools: z.record(z.string(), z.looseObject({})).default({}),
    toolOptions: z.record(z.string(), toolOptions.optional()).default({}),
    price: z
      .strictObject({ input: rate, output: rate, cacheRead: rate.optional(), cacheWrite: rate.optional() })
      .transform(({ input, output, cacheRead = input, cacheWrite = input }) => ({
        input,
        output,
        cacheRead,
        cacheWrite,
      }))
      .optional(),
    maxExtraUsd: usd.optional(),
    simulate: callback.optional(),
    version: z.unknown().optional(),
  })
  .refine(
    ({ tools, toolOptions }) => Object.keys(toolOptions).every((name) => tools[name]?.execute),
    "toolOptions names a tool that is not among the tools, or has no `execute`",
  );

/** Makes each of the AI SDK's model calls and tool calls a step of this run, priced and within its budget. */
export function durable<Tools extends ToolSet = Record<never, never>>(
  ctx: Context,
  key: string,
  options: DurableOptions<Tools> = {},
): Durable<Tools> {
  const { price: rates, maxExtraUsd } = checked(ctx, key, options);
  const maxExtraMicros = maxExtraUsd === undefined ? undefined : toMicros(maxExtraUsd);
  const runsHere = (name: string) => options.tools?.[name]?.execute !== undefined;
  const opened = (Reflect.get(ctx, OPEN_SCOPE) as OpenScope)(key, options.version).then((scope) => ({
    scope,
    calls: new ToolCalls(scope),
  }));
  // The first call reports it, however late that comes.
  opened.catch(() => {});
  const keys = new Keys();
  const written = new WrittenArguments();
  const rejected = new RejectedCalls();
  const faults: unknown[] = [];

  async function takeTurn({ model, params }: Request, streams: boolean, tell: (part: SdkPart) => void) {
    const { scope, calls } = await opened;
    if (faults.length > 0) throw faults.splice(0)[0];
    refuseOlder(model.specificationVersion);
    const { system, conversation, fingerprint, unbounded } = readCall(params, model.modelId, runsHere);
    const { messages } = conversation;
    const turn = {
      ...{ system, conversation },
      maxTokens: params.maxOutputTokens ?? DEFAULT_MAX_TOKENS,
      shown: new Thread(scope.shown, messages).show(),
      simulate: () => options.simulate?.(messages) ?? simulatedReply(key),
    };
    const number = messages.filter(({ role }) => role === "assistant").length + 1;
    const held: SdkPart[] = [];
    const onPart = (part: SdkPart) => {
      if (held.length > 0 || isToolCall(part)) held.push(part);
      else tell(part);
    };
    const maySimulate = options.simulate !== undefined;
    const call = { model, params, streams, turn, rates, unbounded, maxExtraMicros, onPart, maySimulate };
    const turnKey = keys.next(`turn ${number}`, fingerprint);
    await scope.llm.sdkTurn(scope.run, turnKey, fingerprint, call);

    for (const part of held.filter(isToolCall)) {
      written.note(part);
      const { toolName: name } = part;
      const isOffered = params.tools?.some((tool) => tool.name === name);
      if (isOffered && !runsHere(name)) continue;
      const tool = isOffered ? options.tools?.[name] : undefined;
      await rejected.review(part, { calls, turnKey, tool, version: options.toolOptions?.[name]?.version });
    }
    for (const part of held) tell(part);
  }

  const middleware: LanguageModelMiddleware = {
    specificationVersion: "v3",
    async wrapGenerate(request) {
      const parts: SdkPart[] = [];
      await takeTurn(request, false, (part) => parts.push(part));
      return resultOfParts(parts);
    },
    // An error is the stream's own: the SDK would only log one that was thrown here, and end as though all were well.
    wrapStream: async (request) => ({ stream: streamOf((onPart) => takeTurn(request, true, onPart)) }),
  };

  const tools = Object.entries(options.tools ?? {}).map(([name, tool]) => [
    name,
    durableTool(tool, {
      name,
      options: (options.toolOptions?.[name] ?? {}) as ToolOptions<unknown>,
      calls: async () => (await opened).calls,
      written,
      rejected,
      onFault: (error) => faults.push(error),
    }),
  ]);
  return { middleware, tools: Object.fromEntries(tools) };
}

/** A reader that leaves does not stop the turn, which is paid for and may as well be saved. */
function streamOf<Part>(fill: (onPart: (part: SdkPart) => void) => Promise<void>): ReadableStream<Part> {
  let isRead = true;
  return new ReadableStream({
    start(controller) {
      // Bound here, or the SDK would go on from inside the step, where its tools could not be steps.
      const onPart = AsyncResource.bind((part: SdkPart) => isRead && controller.enqueue(part as Part));
      fill(onPart).then(
        () => isRead && controller.close(),
        (error: unknown) => controller.error(error),
      );
    },
    cancel() {
      isRead = false;
    },
  });
}

function checked(ctx: Context, key: string, options: unknown): z.infer<typeof optionsSchema> {
  const { data, error } = optionsSchema.safeParse(options);
  if (data && OPEN_SCOPE in Object(ctx) && typeof key === "string") return data;
  throw badInput(
    "bad-argument",
    error ? `durable cannot use its options:\n${z.prettifyError(error)}\n` : "durable needs a ctx and a key.",
    "Call it as durable(ctx, key, { tools }), and resume.",
  );
}

function refuseOlder(specification: string): void {
  if (specification === "v1" || specification === "v2")
    throw badInput(
      "old-ai-sdk",
      "This model is from before version 6 of the AI SDK.",
      "Upgrade `ai` and its providers.",
    );
}
