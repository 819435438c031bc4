import type { Attempt, StepContext } from "@dogear/state";
import { isSimulated, type Model, modelId } from "../model.ts";
import type { Rates } from "../prices.ts";
import { type ModelRequest, type Provider, ProviderError, type StreamEvent } from "../providers/provider.ts";
import type { CacheGate } from "./cache-gate.ts";
import { fewestTokens } from "./estimate.ts";
import type { Fit } from "./fit.ts";
import { Patience } from "./patience.ts";
import type { Prompt } from "./prompt.ts";
import { Reply } from "./reply.ts";
import { boundByCount, promptMicros, Reservation } from "./reservation.ts";

/** A pinned model, with all that this process needs to call it. */
export interface Line {
  model: Model;
  /** What its attempts are listed under, if it is not one that DOGEAR_MODEL could name. */
  target?: string | undefined;
  provider: Provider;
  gate: CacheGate;
  fit: Fit;
  idleTimeoutMs: number;
  retryBaseMs: number;
  /** The most output that the model's past calls lead one to expect for a prompt. */
  longestAnswerTo?: ((prompt: Prompt) => Promise<number>) | undefined;
}

/** What is asked for. */
export interface Wanted {
  /** A text, which is saved as it streams. Half of a value is worth nothing. */
  draft: boolean;
  /** In prose, a shorter repeat is already a loop. */
  prose: boolean;
  /** It is to begin with a # heading. */
  titled: boolean;
  /** How long a typical answer is. */
  usualTokens: number;
  /** Near a budget, the request's token limit may be lowered as far as this. */
  leastTokens: number;
  /** Rather than wait for money, it may go as far as this. */
  lastResortTokens?: (() => Promise<number | undefined>) | undefined;
  /** The most that it can cost beyond its prompt and its answer. */
  extraMicros?: number | undefined;
  /** Why it has no worst case, in words for a run that a limit stops there. */
  unbounded?: string | undefined;
  /** What is kept of the prompt for a person to inspect, if not all. */
  shown?: string | undefined;
  /** Is given each event, with what that adds to the answer. */
  onEvent?: ((event: StreamEvent, text: string) => void) | undefined;
}

export interface Asked {
  attempt: Attempt;
  reply: Reply;
  /** The reply ran into a token limit that was lowered to this, to fit a budget. */
  moneyRanOutAt: number | undefined;
}

/**
 * One attempt: reserves its worst case, makes the request and reads the stream to its end, or to a loop. A provider's
 * failure is part of the reply. The attempt is left open, for the caller to judge.
 */
export async function ask(
  line: Line,
  step: StepContext,
  wished: ModelRequest,
  wanted: Wanted,
): Promise<Asked> {
  const { model, provider, fit } = line;
  const { rates } = model;
  const { most, likely } = fit.gauge.billable(wished);
  const { extraMicros, unbounded } = wanted;
  let reservation = rates && !unbounded ? new Reservation(model.provider, rates, most, extraMicros) : null;
  // The bound on a prompt is about twice its real size, and a model may write far less than it is asked for.
  async function reconsider(rates: Rates) {
    const counted = await provider.count?.(wished, step.signal);
    reservation = new Reservation(
      model.provider,
      rates,
      counted ? boundByCount({ most, likely }, counted) : most,
      extraMicros,
    );
    const least = Math.min(wanted.leastTokens, (await wanted.lastResortTokens?.()) ?? wanted.leastTokens);
    return {
      reserveMicros: reservation.microsFor(wished.maxTokens),
      leastMicros: reservation.microsFor(least),
    };
  }
  const pricing = {
    rates,
    promptMicros: rates ? promptMicros(model.provider, rates, likely) : 0,
    promptTokens: likely.shared + likely.own,
    usualTokens: wanted.usualTokens,
    reasoningTokens: fit.reasoningTokens,
    density: fit.gauge.billingDensity,
  };
  const reply = new Reply(wished, pricing, {
    doubt: wanted.draft ? fit.doubtAbout(wanted) : "no",
    loops: isSimulated(model) ? undefined : wanted,
  });
  const chargeSoFar = () => reply.charge({ kept: wanted.draft ? reply.text.length : 0, finishes: false });
  const attempt = await step.begin({
    service: provider.service,
    target: line.target ?? modelId(model),
    simulated: isSimulated(model),
    reserveMicros: reservation?.microsFor(wished.maxTokens) ?? null,
    leastMicros: reservation?.microsFor(wanted.leastTokens),
    unbounded,
    reconsider: rates && reservation ? () => reconsider(rates) : undefined,
    charge: chargeSoFar(),
    prompt: { system: wished.system, prompt: wanted.shown ?? wished.prompt },
  });
  const request = reservation?.keepWithin(attempt.reservedMicros ?? 0, wished) ?? wished;

  const pass = await line.gate.enter(request, step.signal);
  await provider.prepare?.();
  // A freeze during either wait may have cost the lease, and no fence can stop a request once it is sent.
  await attempt.checkLease();
  if (step.signal.aborted) reply.neverSent();

  const call = new AbortController();
  const close = () => {
    reply.close();
    attempt.charge(chargeSoFar());
  };
  // Charged at once, since a holder that has lost its lease does not wait for its steps.
  const stop = () => {
    call.abort(step.signal.reason);
    close();
  };
  // A sign of life is saved as the time of the charge, so that must be as of now.
  const onLife = () => {
    patience.heard();
    attempt.charge(chargeSoFar());
  };
  const terms = { idleMs: line.idleTimeoutMs, slowStart: fit.reasons || fit.isLocal || fit.seen.slowStart };
  const patience = new Patience(attempt, terms, (silence) => {
    // It may be a model that reasons without a word, under a name that does not say so.
    fit.seen.slowStart ||= reply.text === "";
    call.abort(silence);
  });
  // Some hosted models reason without a word.
  const thinksSilently = fit.reasons && !fit.isLocal;
  step.signal.addEventListener("abort", stop);
  try {
    step.signal.throwIfAborted();
    attempt.setThinking(thinksSilently);
    reply.sent(request);
    for await (const event of provider.stream(request, call.signal, onLife)) {
      patience.heard();
      pass.begun();
      const text = reply.take(event);
      // Some servers hold a tool call back until it is whole, so with tools a silence may follow the text.
      if (text && !request.conversation?.tools.length) patience.answering();
      if (text && wanted.draft) attempt.append(text);
      attempt.setThinking(reply.isThinking || (thinksSilently && !reply.isAnswering));
      attempt.charge(chargeSoFar());
      wanted.onEvent?.(event, text);
      if (reply.loops && !reply.stop) break;
    }
    if (!reply.stop && !reply.loops)
      reply.fail(new ProviderError("transient", "The model's answer broke off before its end."));
  } catch (error) {
    // Only the usage is missing from a stream that broke after its stop reason: the text is whole.
    if (!reply.stop) {
      if (!(error instanceof ProviderError)) throw error;
      reply.fail(error);
    }
  } finally {
    patience.end();
    step.signal.removeEventListener("abort", stop);
    pass.ended();
    close();
  }
  if (!isSimulated(model)) learnFrom(reply, request, fit);
  const ranOut = reply.stop === "cut" && !reply.loops && request.maxTokens < wished.maxTokens;
  return { attempt, reply, moneyRanOutAt: ranOut ? request.maxTokens : undefined };
}

/** A reply to a prompt that the server cut is turned into the refusal that it should have been. */
function learnFrom(reply: Reply, request: ModelRequest, fit: Fit): void {
  fit.seen.reasoning ||= reply.thought;
  fit.seen.unopenedReasoning ||= reply.thoughtUnopened;
  const cut = reply.usage && fit.gauge.cutIn(request, reply.usage);
  if (cut) {
    const message =
      "The server read only a part of the prompt, because the model's context is too small for it.";
    reply.fail(new ProviderError("too-large", message, { overflow: cut }));
  } else if (reply.usage) {
    fit.gauge.counted(request, reply.usage);
    if (reply.thought) fit.reasoned(reply.usage.output - fewestTokens(reply.answer));
  }
  const overflow = reply.error?.details.overflow;
  if (overflow) fit.gauge.refused(request, overflow);
}
