// What the dashboard and the command line do with a workflow's runs. None of it needs the workflow's code.

export { loadedWorkflows, startingSchema, startLoaded } from "./loaded-workflows.ts";
export { conversationOf, readConversation } from "./outcome.ts";
export { quoteResume, type ResumeQuote } from "./quote-resume.ts";
export { sendingSchema, sendToWorkflow } from "./send-event.ts";
export { answerWorkflow, resumeWorkflow } from "./steer.ts";
export { workflowKind } from "./workflow-kind.ts";
export {
  listWorkflows,
  pageOfWorkflows,
  type WorkflowUpdate,
  type WorkflowView,
  watchWorkflow,
  workflowView,
} from "./workflow-view.ts";
export { findWorkflow, requireWorkflow, runOf, type WorkflowRef } from "./workspace.ts";
