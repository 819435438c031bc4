export { estimateTokens, expectedUsage, NO_USAGE } from "./calls/estimate.ts";
export { joinDraft } from "./calls/generate-text.ts";
export type { Prompt, StructuredPrompt } from "./calls/prompt.ts";
export { MAX_FAILURES } from "./calls/retries.ts";
export { type TestCall, testCall } from "./calls/test-call.ts";
export { type ModelSettings, readModelSettings } from "./env.ts";
export { chooseModel, isSimulated, type Model, modelId, modelSchema } from "./model.ts";
export { type Generated, type Llm, type Models, openModels } from "./models.ts";
export { costMicros, type Rates } from "./prices.ts";
export type { Usage } from "./providers/provider.ts";
export { type Cost, costOf } from "./runs/cost.ts";
export { describeRun, type ShownRun, type ShownStatus, statusOf, whyStuck } from "./runs/describe-run.ts";
export {
  type Authority,
  type Budget,
  describeLimits,
  loadTeamLimits,
  obstacleInLimits,
  settleBudget,
  type TeamLimits,
} from "./runs/team-limits.ts";
export { type ConversationUpdate, watchConversation } from "./runs/watch-conversation.ts";
