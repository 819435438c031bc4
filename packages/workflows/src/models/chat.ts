import { counted } from "@dogear/basics";
import { DogearError } from "@dogear/errors";
import { objectIn, type ToolCall, type ToolMessage } from "@dogear/llm";
import { z } from "zod";
import type { ChatRequest, ChatResult, Tool } from "../api/chat.ts";
import { messagesSchema, parametersOf } from "./check-chat.ts";
import { DEFAULT_MAX_TOKENS, simulatedReply } from "./model-calls.ts";
import type { Scope } from "./scope.ts";
import { Thread } from "./thread.ts";
import { type Outcome, ToolCalls } from "./tool-calls.ts";

const DEFAULT_MAX_TURNS = 20;
const LONGEST_QUOTE = 500;

/** Asks the model, and makes the calls that it asks for, until it asks for none. */
export async function chat(scope: Scope, key: string, request: ChatRequest): Promise<ChatResult> {
  const { system = "", maxTurns = DEFAULT_MAX_TURNS, maxTokens = DEFAULT_MAX_TOKENS, onText } = request;
  const { simulate = () => simulatedReply(key) } = request;
  const tools = new Map(Object.entries(request.tools ?? {}));
  const specs = [...tools].map(([name, { description, input }]) => ({
    name,
    description,
    parameters: parametersOf(input),
  }));
  const thread = new Thread(scope.shown, messagesSchema.parse(request.messages));
  const calls = new ToolCalls(scope);

  for (let turn = 1; ; turn++) {
    const { messages } = thread;
    const reply = await scope.llm.turn(
      scope.run,
      `turn ${turn}`,
      [system, thread.fingerprint],
      {
        ...{ system, maxTokens, conversation: { messages, tools: specs } },
        shown: thread.show(),
        simulate: () => simulate(messages),
        onText: onText && ((text, attempt) => onText(text, { turn, attempt })),
      },
      request.model,
    );
    thread.add(reply);
    if (!reply.toolCalls) return { text: reply.content, messages, turns: turn };
    if (turn >= maxTurns) throw tooManyTurns(key, maxTurns);

    // Every call ends before an error is thrown, so that none goes on behind code that has caught it.
    const results = await Promise.allSettled(
      reply.toolCalls.map(async (call) => resultOf(call, await make(call, tools, calls))),
    );
    for (const result of results) {
      if (result.status === "rejected") throw result.reason;
      thread.add(result.value);
    }
  }
}

async function make(call: ToolCall, tools: Map<string, Tool>, calls: ToolCalls): Promise<Outcome> {
  const { name, arguments: json } = call;
  const given = objectIn(json.trim() || "{}");
  const asked = calls.next(name, given ?? json);
  const tool = tools.get(name) as Tool<unknown> | undefined;
  const earlier = calls.recall(asked, tool, tool?.run);
  if (earlier) return earlier;

  const turnDown = (why: string) => calls.turnDown(asked, why);
  if (!tool)
    return turnDown(
      `There is no tool named "${name}". The tools are: ${[...tools.keys()].join(", ") || "none"}.`,
    );
  if (!given) return turnDown(`The arguments are not a JSON object: ${json.slice(0, LONGEST_QUOTE)}`);
  const { success, data: input, error } = await tool.input.safeParseAsync(structuredClone(given));
  if (!success) return turnDown(`The arguments do not fit:\n${z.prettifyError(error)}`);

  const made = { ...asked, input, options: tool };
  return tool.run
    ? calls.run(made, tool.run, (step) => tool.run(input, step))
    : calls.replay(made, (ctx) => tool.workflow(input, ctx));
}

function resultOf({ id: toolCallId, name }: ToolCall, outcome: Outcome): ToolMessage {
  if ("error" in outcome) return { role: "tool", toolCallId, name, content: outcome.error, isError: true };
  const { output = "Done." } = outcome;
  const content = typeof output === "string" && output.trim() ? output : JSON.stringify(output);
  return { role: "tool", toolCallId, name, content };
}

function tooManyTurns(key: string, maxTurns: number): DogearError {
  return new DogearError({
    kind: "failed",
    code: "too-many-turns",
    message: `The chat "${key}" has had its ${counted(maxTurns, "turn")}, and the model still asks for tools. Those were not run.`,
    hint: "Raise maxTurns and resume, and nothing is done again.",
  });
}
