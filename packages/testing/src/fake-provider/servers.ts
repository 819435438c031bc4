import type { FakeProviderOptions } from "./behaviour.ts";
import { tokensIn } from "./billing.ts";
import type { FakeError } from "./errors.ts";
import type { FakeRequest } from "./request-log.ts";

/** How real servers tell of their models, and what each does with a request that passes a limit. */

const CONTEXTS = { ollama: 4096, "llama.cpp": 8192, vllm: 16_384, groq: 8000 };
const OWNERS = { ollama: "library", "llama.cpp": "llamacpp", vllm: "vllm", groq: "Groq" };

export class Server {
  readonly #options: FakeProviderOptions;
  #loaded = false;
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(options: FakeProviderOptions) {
    this.#options = options;
  }

  get #context(): number {
    const { server, contextTokens } = this.#options;
    return contextTokens ?? (server ? CONTEXTS[server] : Number.POSITIVE_INFINITY);
  }

  /** The answer to anything but a call, or nothing for a path that this server does not have. */
  describe(path: string): object | undefined {
    const { server, tellsLimits = true } = this.#options;
    if (!tellsLimits) return undefined;
    const models = this.#models();
    if (path === "/v1/models") return { object: "list", data: models };
    if (server !== "ollama") return models.find(({ id }) => path === `/v1/models/${id}`);

    if (path === "/api/generate") this.#loaded = true;
    const running = models.map(({ id }) => ({ name: id, context_length: this.#context }));
    return {
      "/api/generate": { done: true, done_reason: "load" },
      "/api/ps": { models: this.#loaded ? running : [] },
      // What the model was trained for, which is not what is served.
      "/api/show": {
        model_info: { "llama.context_length": 131_072 },
        capabilities: ["completion", ...(this.#options.reasoning ? ["thinking"] : [])],
      },
    }[path];
  }

  #models(): { id: string }[] {
    const { server, models } = this.#options;
    if (!server) return models ?? [{ id: "claude-sonnet-4-6" }, { id: "gpt-4.1" }];
    const own = {
      owned_by: OWNERS[server],
      ...(server === "llama.cpp" && { meta: { n_ctx: this.#context, n_ctx_train: 131_072 } }),
      ...(server === "vllm" && { max_model_len: this.#context }),
      ...(server === "groq" && { context_window: 131_072 }),
    };
    return (models ?? [{ id: server === "ollama" ? "small:latest" : "small" }]).map((each) => ({
      ...own,
      ...each,
    }));
  }

  refusalOf(request: FakeRequest, all: readonly FakeRequest[]): FakeError | undefined {
    const { server, outputTokens = Number.POSITIVE_INFINITY } = this.#options;
    const [prompt, limit, context] = [promptTokens(request), request.maxTokens ?? 0, this.#context];
    const isAnthropic = request.protocol === "anthropic";
    const refuse = (message: string) => ({ status: 400, message });
    if (limit > outputTokens) {
      return refuse(
        isAnthropic
          ? `max_tokens: ${limit} > ${outputTokens}, which is the maximum allowed number of output tokens`
          : `max_tokens is too large: ${limit}. This model supports at most ${outputTokens} completion tokens.`,
      );
    }
    // llama.cpp's calls share one context.
    const inFlight = () => all.reduce((sum, each) => sum + (each.ended ? 0 : promptTokens(each)), 0);
    if (server === "llama.cpp" && prompt <= context && inFlight() > context)
      return { status: 500, message: "Context size has been exceeded." };
    if (server === "ollama" || prompt + (server === "vllm" || server === "groq" ? limit : 0) <= context)
      return undefined;

    if (server === "llama.cpp") {
      const message = `request (${prompt} tokens) exceeds the available context size (${context} tokens)`;
      const error = {
        code: 400,
        message,
        type: "exceed_context_size_error",
        n_prompt_tokens: prompt,
        n_ctx: context,
      };
      return { status: 400, body: { error } };
    }
    if (server === "groq") {
      const message = `Request too large for model on tokens per minute (TPM): Limit ${context}, Requested ${prompt + limit}.`;
      return { status: 413, type: "tokens", code: "rate_limit_exceeded", message };
    }
    return refuse(
      isAnthropic
        ? `prompt is too long: ${prompt} tokens > ${context} maximum`
        : `This model's maximum context length is ${context} tokens. However, you requested ${prompt + limit} tokens (${prompt} in the messages, ${limit} in the completion).`,
    );
  }

  /** Ollama cuts a long prompt without a word. Returns how many tokens of it are read, if not all. */
  cutOf(request: FakeRequest): number | undefined {
    return this.#options.server === "ollama" && promptTokens(request) > this.#context
      ? this.#context
      : undefined;
  }

  /** Ollama serves one call at a time, and sends nothing at all to those that wait. */
  async turn(ended: Promise<unknown>): Promise<void> {
    const ahead = this.#lastInLine;
    this.#lastInLine = Promise.all([ahead, ended]);
    await ahead;
    this.#loaded = true;
  }
}

function promptTokens({ system, prompt }: FakeRequest): number {
  return tokensIn(system) + tokensIn(prompt);
}
