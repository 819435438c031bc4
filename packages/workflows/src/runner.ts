// For the processes that run a workflow's code: `dogear run` and the worker.

export type { Workflow } from "./api/define.ts";
export { loadWorkflows } from "./load-workflows.ts";
export { makeDurable } from "./runner/make-durable.ts";
export { seeThrough } from "./runner/see-through.ts";
export { servingOf } from "./runner/serve-workflows.ts";
export { thrownAt } from "./runner/thrown-at.ts";
export { modelForWorkflow } from "./runs/order.ts";
export { refuseIfRunning, type Started, startWorkflow } from "./runs/start-workflow.ts";
