// What the dashboard and the command line do with a workflow's runs. None of it needs the workflow's code.

export { forkWorkflow, restoreWorkflow } from "./history.ts";
export { readConversation } from "./outcome.ts";
export { answerWorkflow, resumeWorkflow, stopWorkflow } from "./steer.ts";
export { listWorkflows, type WorkflowView, workflowView } from "./workflow-view.ts";
export { findWorkflow, requireWorkflow, runOf, WORKFLOW, type WorkflowRef } from "./workspace.ts";
