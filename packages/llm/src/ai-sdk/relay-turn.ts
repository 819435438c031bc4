import { type Charge, type StepContext, StepFailed } from "@dogear/state";
import { ask, type Line } from "../calls/ask.ts";
import { LOOP, Retries } from "../calls/retries.ts";
import { Sizer } from "../calls/sizer.ts";
import { promptOf, type TurnRequest } from "../chat/take-turn.ts";
import { thinkingBudgetOf } from "./read-call.ts";
import { isDelta, type Part, Recording } from "./recording.ts";
import { type SdkRequest, sdkProvider } from "./sdk-provider.ts";

/** A reply that is not streamed shows no sign of life until it is whole. */
const WHOLE_REPLY_PATIENCE = 10;

const TOO_LONG = {
  code: "too-long",
  message: "The model's turn was cut off at Dogear's default token limit. Set maxOutputTokens, and resume.",
};

const STREAM_AGAIN = {
  code: "cooling-down",
  message:
    "A stream broke off after its first words. The run goes on by itself, and streams that turn again.",
  wakeInMs: 0,
};

export interface Relayed extends SdkRequest {
  turn: TurnRequest;
  /** As `readCall` gives it. */
  unbounded: string | undefined;
  /** The programmer's word on what that can add to the cost. */
  maxExtraMicros: number | undefined;
  onPart(part: Part): void;
}

/**
 * One call of the AI SDK, within the budget and with Dogear's retries. `onPart` is given the opening parts of a stream
 * as they come. It is given none from the first tool call on, since nothing may act on those before they are committed.
 */
export async function relayTurn(
  line: Omit<Line, "provider">,
  step: StepContext,
  call: Relayed,
): Promise<Part[]> {
  const { turn, params, streams } = call;
  const retries = new Retries(step, line.retryBaseMs);
  for (const past of step.past) retries.recall(past);
  step.dropDrafts(step.past.map(({ id }) => id));

  let recording: Recording;
  let [told, holding] = [0, !streams];
  const provider = sdkProvider(call, (part) => {
    recording.add(part);
    holding ||= part.type === "finish" || (part.type === "tool-call" && !part.providerExecuted);
    // Until its first words, a failure can still be tried again unseen.
    if (holding || (told === 0 && !isDelta(part))) return;
    for (const each of recording.parts.slice(told)) call.onPart(each);
    told = recording.parts.length;
  });
  const idleTimeoutMs = line.idleTimeoutMs * (streams ? 1 : WHOLE_REPLY_PATIENCE);
  const own = { ...line, provider, idleTimeoutMs };
  const sizer = new Sizer(own, step);
  const thinking = thinkingBudgetOf(params);
  const extraMicros = call.unbounded ? call.maxExtraMicros : 0;
  const unbounded =
    extraMicros === undefined
      ? `${call.unbounded}, whose cost is not known beforehand. Give durable() a maxExtraUsd, and resume`
      : undefined;

  for (;;) {
    recording = new Recording(turn.conversation.messages);
    holding = !streams;
    const { asked, request, leastTokens } = await sizer.next(promptOf(turn));
    const answerTokens = Math.min(request.maxTokens, params.maxOutputTokens ?? request.maxTokens);
    const { attempt, reply, moneyRanOutAt } = await ask(
      own,
      step,
      { ...request, maxTokens: answerTokens + thinking },
      {
        ...{ draft: true, prose: false, titled: false, extraMicros, unbounded },
        usualTokens: asked.expectedTokens,
        leastTokens: Math.min(answerTokens, leastTokens) + thinking,
        shown: turn.shown,
      },
    );
    // A limit of the programmer's own, like a refusal, is theirs to read in the finish reason.
    const wasCut = reply.stop === "cut" && (moneyRanOutAt !== undefined || !params.maxOutputTokens);
    if (reply.stop && !wasCut) {
      const charge = reply.charge({ kept: reply.text.length, finishes: true });
      const hasFees = recording.parts.some((part) => part.type === "tool-call" && part.providerExecuted);
      attempt.charge(hasFees ? withFees(charge, extraMicros, attempt.reservedMicros) : charge);
      return recording.parts;
    }

    step.dropDrafts([attempt.id]);
    if (reply.error) await retries.afterError(attempt, reply.error);
    else if (!reply.stop) await retries.afterBadAnswer(attempt, LOOP);
    else if (moneyRanOutAt === undefined) throw new StepFailed(TOO_LONG);
    else await sizer.afterMoneyRanOut(attempt, { limit: moneyRanOutAt, bought: false });
    // The SDK cannot take back what it has been given, and only a replay gives it a new stream.
    if (told > 0) return step.holdRun(STREAM_AGAIN);
  }
}

/** A provider does not report the fees for its own tools, so they are taken to be the most that was allowed for. */
function withFees(charge: Charge, extraMicros = 0, reservedMicros: number | null): Charge {
  const { costMicros } = charge;
  if (costMicros === null) return charge;
  const fees = Math.max(0, Math.min(extraMicros, (reservedMicros ?? 0) - costMicros));
  return { ...charge, costMicros: costMicros + fees, estimated: true };
}
