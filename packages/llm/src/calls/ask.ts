import type { Attempt, StepContext } from "@dogear/state";
import { isSimulated, type Model, modelId } from "../model.ts";
import { type ModelRequest, type Provider, ProviderError } from "../providers/provider.ts";
import type { CacheGate } from "./cache-gate.ts";
import { worstCaseMicros } from "./estimate.ts";
import type { Fit } from "./fit.ts";
import { Patience } from "./patience.ts";
import { Reply } from "./reply.ts";

/** A pinned model, with all that this process needs to call it. */
export interface Line {
  model: Model;
  provider: Provider;
  gate: CacheGate;
  fit: Fit;
  idleTimeoutMs: number;
  retryBaseMs: number;
}

/** What is asked for. */
export interface Wanted {
  /** A text, which is saved as it streams. Half of a value is worth nothing. */
  draft: boolean;
  /** In prose, a shorter repeat is already a loop. */
  prose: boolean;
  /** It is to begin with a # heading. */
  titled: boolean;
}

/**
 * One attempt: reserves its worst case, makes the request and reads the stream to its end, or to a loop. A provider's
 * failure is part of the reply. The attempt is left open, for the caller to judge.
 */
export async function ask(
  line: Line,
  step: StepContext,
  request: ModelRequest,
  wanted: Wanted,
): Promise<{ attempt: Attempt; reply: Reply }> {
  const { model, provider, fit } = line;
  const reply = new Reply(request, model.rates, {
    doubt: wanted.draft ? fit.doubtAbout(wanted) : "no",
    loops: isSimulated(model) ? undefined : wanted,
  });
  const chargeSoFar = () => reply.charge({ kept: wanted.draft ? reply.text.length : 0, finishes: false });
  const attempt = await step.begin({
    service: provider.service,
    target: modelId(model),
    simulated: isSimulated(model),
    reserveMicros: model.rates && worstCaseMicros(model.rates, request),
    charge: chargeSoFar(),
    prompt: { system: request.system, prompt: request.prompt },
  });

  const pass = await line.gate.enter(request, step.signal);
  await provider.prepare?.();
  // A freeze during either wait may have cost the lease, and no fence can stop a request once it is sent.
  await attempt.checkLease();
  if (step.signal.aborted) reply.neverSent();

  const call = new AbortController();
  const stop = () => call.abort(step.signal.reason);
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
    for await (const event of provider.stream(request, call.signal, () => patience.heard())) {
      patience.heard();
      pass.begun();
      const text = reply.take(event);
      if (text) patience.answering();
      if (text && wanted.draft) attempt.append(text);
      attempt.setThinking(reply.isThinking || (thinksSilently && reply.text === ""));
      attempt.charge(chargeSoFar());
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
    attempt.charge(chargeSoFar());
  }
  if (!isSimulated(model)) learnFrom(reply, request, fit);
  return { attempt, reply };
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
  }
  const overflow = reply.error?.details.overflow;
  if (overflow) fit.gauge.refused(request, overflow);
}
