export { readCall } from "./ai-sdk/read-call.ts";
export { type Part as SdkPart, resultOfParts } from "./ai-sdk/recording.ts";
export { joinDraft } from "./calls/draft.ts";
export { TOO_LARGE } from "./calls/fit.ts";
export { BEYOND_THE_MODEL } from "./calls/generate-text.ts";
export { NO_VALUE, TOO_LONG } from "./calls/generate-value.ts";
export type { Prompt, StructuredPrompt } from "./calls/prompt.ts";
export { leastMicrosFor } from "./calls/reservation.ts";
export { MAX_FAILURES } from "./calls/retries.ts";
export type { Script } from "./calls/sample.ts";
export type { SimulatedTurn } from "./chat/take-turn.ts";
export {
  addConnection,
  editConnection,
  removeConnection,
  setDefaultConnection,
} from "./connections/change-connections.ts";
export { CONNECTION_SERVICES, serviceOf } from "./connections/connected-providers.ts";
export { connectionNameSchema, draftSchema } from "./connections/connection.ts";
export {
  connectionsView,
  listDraftModels,
  modelsView,
  surveyChoice,
  surveyConnection,
  surveyDraft,
  surveyEnvironment,
  testChoice,
  testDraft,
} from "./connections/inspect-models.ts";
export { choiceOf, ModelMenu, stageChoiceOf } from "./connections/model-menu.ts";
export {
  fingerprintOfCall,
  type Generated,
  type Llm,
  type Models,
  openModels,
} from "./connections/open-models.ts";
export { obstacleInConnection } from "./connections/read-connections.ts";
export { listModels, type Survey, surveyModel } from "./connections/survey.ts";
export { accountOf, readModelSettings, type Tuning } from "./env.ts";
export { Forecast, type Outlook, timesUsage } from "./forecast/forecast.ts";
export { scriptOfText } from "./forecast/stand-in.ts";
export {
  chooseModel,
  describeSmallContext,
  howToPrice,
  isSimulated,
  type Model,
  modelId,
  modelSchema,
  ratesOf,
  termsOf,
} from "./model.ts";
export { openProvider } from "./open-providers.ts";
export { costMicros, type Rates, ratesFor } from "./prices.ts";
export {
  type AssistantMessage,
  type ChatMessage,
  objectIn,
  renderMessage,
  type ToolCall,
  type ToolMessage,
  type ToolSpec,
} from "./providers/conversation.ts";
export type { Account } from "./providers/endpoint.ts";
export type { Effort, Usage } from "./providers/provider.ts";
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
