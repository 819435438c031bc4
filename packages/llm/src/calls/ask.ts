import type { Attempt, StepContext } from "@dogear/state";
import { isSimulated, type Model, modelId } from "../model.ts";
import { type ModelRequest, type Provider, ProviderError } from "../providers/provider.ts";
import type { CacheGate } from "./cache-gate.ts";
import { worstCaseMicros } from "./estimate.ts";
import type { Prompt } from "./prompt.ts";
import { Reply } from "./reply.ts";

/** A pinned model, with all that this process needs to call it. */
export interface Line {
  model: Model;
  provider: Provider;
  gate: CacheGate;
  idleTimeoutMs: number;
  retryBaseMs: number;
}

/**
 * One attempt: reserves its worst case, makes the request and reads the stream to its end. A provider's
 * failure is part of the reply. The attempt is left open, for the caller to judge.
 */
export async function ask(
  line: Line,
  step: StepContext,
  prompt: Prompt,
  { draft }: { draft: boolean },
): Promise<{ attempt: Attempt; reply: Reply }> {
  const { model, provider } = line;
  const request: ModelRequest = { ...prompt, model: model.name };
  const reply = new Reply(request, model.rates);
  const chargeSoFar = () => reply.charge({ kept: draft ? reply.text.length : 0, finishes: false });
  const attempt = await step.begin({
    service: provider.service,
    target: modelId(model),
    simulated: isSimulated(model),
    reserveMicros: model.rates && worstCaseMicros(model.rates, request),
    charge: chargeSoFar(),
    prompt: { system: prompt.system, prompt: prompt.prompt },
  });

  const pass = await line.gate.enter(request, step.signal);
  await provider.prepare?.();
  // A freeze during either wait may have cost the lease, and no fence can stop a request once it is sent.
  await attempt.checkLease();
  if (step.signal.aborted) reply.neverSent();

  const call = new AbortController();
  const stop = () => call.abort(step.signal.reason);
  const idle = setTimeout(() => call.abort(silence(line.idleTimeoutMs)), line.idleTimeoutMs);
  step.signal.addEventListener("abort", stop);
  try {
    step.signal.throwIfAborted();
    for await (const event of provider.stream(request, call.signal)) {
      idle.refresh();
      pass.begun();
      reply.take(event);
      if (draft && event.type === "text") attempt.append(event.text);
      attempt.charge(chargeSoFar());
    }
    if (!reply.stop)
      reply.fail(new ProviderError("transient", "The model's answer broke off before its end."));
  } catch (error) {
    // Only the usage is missing from a stream that broke after its stop reason: the text is whole.
    if (!reply.stop) {
      if (!(error instanceof ProviderError)) throw error;
      reply.fail(error);
    }
  } finally {
    clearTimeout(idle);
    step.signal.removeEventListener("abort", stop);
    pass.ended();
    attempt.charge(chargeSoFar());
  }
  return { attempt, reply };
}

function silence(ms: number): ProviderError {
  return new ProviderError("transient", `The model sent nothing for ${ms / 1000} seconds.`);
}
