// What the dashboard and the command line do with a workflow's runs. None of it needs the workflow's code.

export { forkWorkflow, restoreWorkflow, workflowCheckpoints } from "./history.ts";
export { conversationOf, readConversation } from "./outcome.ts";
export { quoteResume, type ResumeQuote } from "./quote-resume.ts";
export { quoteWorkflows, resumeWorkflows } from "./resume-several.ts";
export { answerWorkflow, resumeWorkflow, stopWorkflow } from "./steer.ts";
export { type WorkflowUpdate, watchWorkflow, watchWorkflowConversation } from "./watch-workflow.ts";
export { listWorkflows, pageOfWorkflows, type WorkflowView, workflowView } from "./workflow-view.ts";
export { findWorkflow, requireWorkflow, runOf, WORKFLOW, type WorkflowRef } from "./workspace.ts";
