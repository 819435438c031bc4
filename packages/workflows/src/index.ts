// What `import … from "dogear"` gives. docs/workflows.md is its manual.

export { DogearError } from "@dogear/errors";
export type { ChatMessage, SimulatedTurn, ToolCall } from "@dogear/llm";
export type { Address, Agent, AgentIdentity, Answer, Limits, Message, Receipt } from "@dogear/state";
export { NonRetryableError } from "@dogear/state";
export { z } from "zod";
export {
  type ChatRequest,
  type ChatResult,
  defineTool,
  type Tool,
  type ToolOptions,
  type ToolStep,
} from "./api/chat.ts";
export type { Context, Spend, Step, StepOptions, TextRequest, Tokens, ValueRequest } from "./api/context.ts";
export {
  type AgentDefinition,
  defineAgent,
  defineWorkflow,
  type Workflow,
  type WorkflowSchedule,
} from "./api/define.ts";
export type { Dogear, DogearOptions, RunOptions, RunReport, StartOptions } from "./api/dogear.ts";
export { openDogear } from "./runner/open-dogear.ts";
