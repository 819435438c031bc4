import { type Failure, type StepContext, StepFailed } from "@dogear/state";
import { ask, type Line } from "../calls/ask.ts";
import { estimateTokens } from "../calls/estimate.ts";
import type { Prompt } from "../calls/prompt.ts";
import { LOOP, Retries } from "../calls/retries.ts";
import { Sizer } from "../calls/sizer.ts";
import {
  type AssistantMessage,
  type ChatMessage,
  type Conversation,
  renderMessage,
} from "../providers/conversation.ts";
import type { ProviderError } from "../providers/provider.ts";
import { TurnReader } from "./turn-reader.ts";

/** What the demo model says in one turn. */
export type SimulatedTurn = string | { text?: string; toolCalls: { name: string; input: unknown }[] };

export interface TurnRequest {
  system: string;
  conversation: Conversation;
  maxTokens: number;
  /** What is kept of the messages for a person to inspect. All of them would grow as the conversation's square. */
  shown: string;
  simulate(): SimulatedTurn;
  /** `attempt` rises when the turn begins again, and the text before it no longer counts. */
  onText?: ((text: string, attempt: number) => void) | undefined;
}

/** A turn is often one short call, so its limit says little of its length. */
const USUAL_TURN_TOKENS = 600;

const REFUSAL: Failure = { code: "refused", message: "The model declined to answer this conversation." };
const EMPTY: Failure = { code: "empty", message: "The model answered with no text and no tool call." };
const TOO_LONG: Failure = {
  code: "too-long",
  message:
    "The model's turn was cut off at its token limit. Raise maxTokens, or give it a larger context. Then resume.",
};

/** Asks for the model's next message. Half of a call is worth nothing, so an interrupted turn is asked for again. */
export async function takeTurn(line: Line, step: StepContext, turn: TurnRequest): Promise<AssistantMessage> {
  const retries = new Retries(step, line.retryBaseMs);
  const sizer = new Sizer(line, step);
  for (const past of step.past) retries.recall(past);
  step.dropDrafts(step.past.map(({ id }) => id));

  let wasCut = step.past.some(({ outcome }) => outcome === "cut");
  let { messages } = turn.conversation;

  for (let number = step.past.length + 1; ; number++) {
    const maxTokens = wasCut ? turn.maxTokens * 2 : turn.maxTokens;
    const { asked, request, capped, leastTokens } = await sizer.next(
      promptOf({ ...turn, maxTokens, conversation: { ...turn.conversation, messages } }),
    );
    const reader = new TurnReader();
    const { attempt, reply, moneyRanOutAt } = await ask(line, step, request, {
      ...{ draft: true, prose: false, titled: false },
      usualTokens: asked.expectedTokens,
      leastTokens,
      shown: turn.shown,
      onEvent(event, text) {
        reader.take(event, text);
        if (text) turn.onText?.(text, number);
      },
    });

    const tokens = reply.usage?.output ?? request.maxTokens;
    const message = reader.message(reply.answer, messages, { model: request.model, tokens });
    const isEmpty = message.content.trim() === "" && !message.toolCalls;
    // After a tool's result, a model may rightly have nothing to add.
    if (reply.stop === "finished" && !reply.loops && (!isEmpty || messages.at(-1)?.role === "tool")) {
      attempt.charge(reply.charge({ kept: reply.text.length, finishes: true }));
      return message;
    }

    step.dropDrafts([attempt.id]);
    const isCrowdedOut = reply.thought && estimateTokens(renderMessage(message)) < asked.expectedTokens;
    if (reply.error && refusesReasoning(reply.error, messages)) {
      messages = messages.map((each) =>
        each.role === "assistant" ? { ...each, reasoning: undefined } : each,
      );
      await retries.afterBadAnswer(attempt, { code: "stale-reasoning", message: reply.error.message });
    } else if (reply.error) {
      await retries.afterError(attempt, reply.error);
    } else if (reply.stop === "refused") {
      throw new StepFailed(REFUSAL);
    } else if (reply.loops || reply.stop === "finished") {
      await retries.afterBadAnswer(attempt, reply.loops ? LOOP : EMPTY);
    } else if (moneyRanOutAt !== undefined) {
      await sizer.afterMoneyRanOut(attempt, { limit: moneyRanOutAt, bought: false });
    } else if (isCrowdedOut) {
      await sizer.afterAllReasoning(attempt, retries);
    } else if (wasCut || capped) {
      throw new StepFailed(TOO_LONG);
    } else {
      wasCut = true;
      await attempt.end({ outcome: "cut" });
    }
  }
}

export function promptOf({ system, conversation, maxTokens, simulate }: TurnRequest): Prompt {
  let simulated: Exclude<SimulatedTurn, string> | undefined;
  function simulateOnce() {
    const turn = simulated ?? simulate();
    simulated = typeof turn === "string" ? { text: turn, toolCalls: [] } : turn;
    return simulated;
  }
  const simulateCalls = () =>
    simulateOnce().toolCalls.map(({ name, input = {} }) => ({ name, arguments: JSON.stringify(input) }));
  return {
    system,
    prompt: conversation.messages.map(renderMessage).join("\n"),
    conversation: { ...conversation, simulateCalls },
    maxTokens,
    expectedTokens: Math.min(maxTokens / 2, USUAL_TURN_TOKENS),
    simulate: () => simulateOnce().text ?? "",
  };
}

/** A signature may hold only for the account, the instructions and the tools that it was made with. */
function refusesReasoning({ kind, message }: ProviderError, messages: readonly ChatMessage[]): boolean {
  return (
    kind === "rejected" &&
    /signature|encrypted.content|thinking.{0,40}block|reasoning_content/i.test(message) &&
    messages.some((each) => each.role === "assistant" && each.reasoning)
  );
}
