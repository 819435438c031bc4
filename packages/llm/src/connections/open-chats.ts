import { setTimeout as sleep } from "node:timers/promises";
import { isDatabaseAway } from "@dogear/db";
import { badInput, codeOf } from "@dogear/errors";
import type { Reader, RunContext } from "@dogear/state";
import { messageOfParts, type Part, partsOfMessage, revived, storable } from "../ai-sdk/recording.ts";
import { type Relayed, relayTurn } from "../ai-sdk/relay-turn.ts";
import type { SdkRequest } from "../ai-sdk/sdk-provider.ts";
import type { Line } from "../calls/ask.ts";
import { CacheGate } from "../calls/cache-gate.ts";
import { Fit } from "../calls/fit.ts";
import { type TurnRequest, takeTurn } from "../chat/take-turn.ts";
import type { ModelSettings } from "../env.ts";
import { isSimulated, type Model, modelId, ratesOf } from "../model.ts";
import type { Rates } from "../prices.ts";
import { type AssistantMessage, renderReply } from "../providers/conversation.ts";
import { ModelMenu } from "./model-menu.ts";

const LOOK_AGAIN_MS = 500;

export interface SdkTurn extends Relayed {
  /** The demo model answers in the SDK's place, if that is the run's model. */
  maySimulate: boolean;
  rates: Rates | undefined;
  /** Is given every part once, in order: the first as they stream, and the rest once the turn is committed. */
  onPart(part: Part): void;
}

/** Turns of a conversation, each a durable step. The `value` that a step saves is what the timeline shows. */
export interface Chats {
  /** `model` names another than the run's: a connection, or VENDOR:NAME. A run on the demo stays on it. */
  turn(
    ctx: RunContext,
    key: string,
    inputs: unknown,
    turn: TurnRequest,
    model?: string,
  ): Promise<AssistantMessage>;
  sdkTurn(ctx: RunContext, key: string, inputs: unknown, turn: SdkTurn): Promise<void>;
}

/** `own` is the line to the run's model. */
export function openChats(
  own: Line,
  lineTo: (model: Model) => Line,
  settings: ModelSettings,
  connections: Reader | undefined,
): Chats {
  const simulated = isSimulated(own.model);
  const named = new Map<string, Line>();

  /** Only when a turn is really taken, so that a replay needs neither the connection nor its key. */
  async function lineNamed(name: string | undefined, signal: AbortSignal): Promise<Line> {
    if (name === undefined || simulated) return own;
    if (!connections)
      throw new Error("These models were opened without a database, and so can name no other.");
    const line =
      named.get(name) ?? lineTo(await pick(new ModelMenu(settings, "terminal"), connections, name, signal));
    named.set(name, line);
    return line;
  }

  const turn: Chats["turn"] = async (ctx, key, inputs, request, name) => {
    const saved = await ctx.step(key, [simulated, inputs], async (step) => {
      const line = await lineNamed(name, step.signal);
      const message = await takeTurn(line, step, request);
      return { value: renderReply(message), model: modelId(line.model), message };
    });
    return saved.message;
  };

  const sdkTurn: Chats["sdkTurn"] = async (ctx, key, inputs, call) => {
    if (simulated && call.maySimulate)
      return partsOfMessage(await turn(ctx, key, inputs, call.turn), call.streams).forEach(call.onPart);

    let told = 0;
    let streamed: Part[] | undefined;
    const onPart = (part: Part) => {
      told++;
      call.onPart(part);
    };
    const saved = await ctx.step(key, ["ai-sdk", call.streams, inputs], async (step) => {
      const target = sdkModelId(call.model);
      const rates = call.rates ?? (await ratesOf(target, own.model));
      // Of the protocols, OpenAI's has the dearer worst case.
      const model: Model = { provider: "openai", name: call.model.modelId, rates };
      const { idleTimeoutMs, retryBaseMs } = own;
      const line = { model, target, gate: new CacheGate(), fit: new Fit(model), idleTimeoutMs, retryBaseMs };
      const parts = await relayTurn(line, step, { ...call, onPart });
      if (told > 0) streamed = parts;
      return { value: renderReply(messageOfParts(parts)), model: target, parts: storable(parts) };
    });
    for (const part of streamed?.slice(told) ?? saved.parts.map(revived)) call.onPart(part);
  };

  return { turn, sdkTurn };
}

async function pick(menu: ModelMenu, db: Reader, name: string, signal: AbortSignal): Promise<Model> {
  for (;;) {
    try {
      const model = await menu.pickForStage(db, name);
      if (model) return model;
    } catch (error) {
      if (isDatabaseAway(error)) {
        await sleep(LOOK_AGAIN_MS, undefined, { signal });
        continue;
      }
      if (codeOf(error) !== "unknown-choice") throw error;
    }
    const hint = "Give a connection's name, anthropic:NAME or openai:NAME. Then resume.";
    throw badInput("unknown-choice", `There is no real model named "${name}" to chat with.`, hint);
  }
}

/** The SDK says "anthropic.messages", and its gateway puts the vendor in the model's name. */
function sdkModelId({ provider, modelId: name }: SdkRequest["model"]): string {
  return provider === "gateway" ? name.replace("/", ":") : `${provider.split(".")[0]}:${name}`;
}
