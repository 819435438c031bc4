// For the processes that run a workflow's code: `dogear run` and the worker.

export type { Workflow } from "../api/define.ts";
export { modelForWorkflow } from "../runs/model-for-workflow.ts";
export { refuseIfRunning, type Started, startWorkflow } from "../runs/start-workflow.ts";
export { loadWorkflows } from "./load-workflows.ts";
export { makeDurable } from "./make-durable.ts";
export { seeThrough } from "./see-through.ts";
export { thrownAt } from "./thrown-at.ts";
