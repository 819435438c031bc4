import type { Llm, Model, Models } from "@dogear/llm";
import {
  asJson,
  type Workflow as Durable,
  defineWorkflow,
  digest,
  type EventOptions,
  type RunContext,
} from "@dogear/state";
import type { Context } from "../api/context.ts";
import type { AgentDefinition, Workflow } from "../api/define.ts";
import { chat } from "../models/chat.ts";
import { askForText, askForValue } from "../models/model-calls.ts";
import { OPEN_SCOPE, type OpenScope } from "../models/scope.ts";
import { orderSchema } from "../runs/order.ts";
import { outcomeWrites } from "../runs/outcome.ts";
import { parsedInput } from "../runs/start-workflow.ts";
import { checkingArguments } from "./check-arguments.ts";
import { publicStep } from "./steps.ts";

/** What one pass over a workflow shares. */
interface Pass {
  llm: Llm;
  model: Model;
  events: Workflow["events"];
  hadAgents: boolean;
  shown: Set<string>;
}

/** A programmer's workflow, as the engine runs it. */
export function makeDurable(workflow: Workflow, models: Models): Durable {
  return defineWorkflow({
    name: workflow.name,
    input: orderSchema,
    phases: workflow.phases ?? [],
    limits: workflow.limits,
    catchesFailures: true,
    async run(ctx, { model, input }) {
      const pass = {
        llm: models.use(model),
        model,
        events: workflow.events,
        hadAgents: false,
        shown: new Set<string>(),
      };
      const result = await workflow.run(publicContext(ctx, pass), parsedInput(workflow, input));
      const outcome = {
        runId: ctx.runId,
        workflow: workflow.name,
        resultJson: asJson("What the workflow returned", () => JSON.stringify(result)),
      };
      return (log) => outcomeWrites(log, { ...outcome, hadAgents: pass.hadAgents });
    },
  });
}

/** `stack` has the key and the version of each call that it is in. */
function publicContext(ctx: RunContext, pass: Pass, stack: unknown[] = []): Context {
  const { self, each, enter, milestone, sleep, approval, variables, join, send, broadcast, receive } = ctx;
  const openScope: OpenScope = (key, version) =>
    ctx.call(
      key,
      async (run) => {
        const place = [...stack, key, version];
        const idOf = (name: string) => digest([ctx.runId, self.id, place, name]);
        const { llm, shown, model } = pass;
        return { run, ctx: publicContext(run, pass, place), step: publicStep(run, model), llm, shown, idOf };
      },
      { version },
    );
  return checkingArguments({
    ...{ [OPEN_SCOPE]: openScope },
    ...{ self, each, enter, milestone, sleep, approval, variables, join, send, broadcast, receive },
    step: publicStep(ctx, pass.model),
    text: (key, request) => askForText(pass.llm, ctx, key, request),
    value: (key, request) => askForValue(pass.llm, ctx, key, request),
    chat: async (key, request) => chat(await openScope(key, request.version), key, request),
    // Only a timeout gives no data, which the two signatures say and one function cannot.
    event: ((key: string, name: string, options?: EventOptions<unknown>) => {
      const declared = pass.events && Object.hasOwn(pass.events, name) ? pass.events[name] : undefined;
      return ctx.event(key, name, { ...options, schema: options?.schema ?? declared });
    }) as Context["event"],
    call: (key, work, options) =>
      ctx.call(key, (inner) => work(publicContext(inner, pass, [...stack, key, options?.version])), options),
    spawn<Input, Result>(
      name: string,
      { kind, version, run }: AgentDefinition<Input, Result>,
      input?: Input,
    ) {
      pass.hadAgents = true;
      return ctx.spawn(
        name,
        { kind, version, run: (own, given: Input) => run(publicContext(own, pass, [version, given]), given) },
        // Only an agent that takes none may be given none.
        input as Input,
      );
    },
  });
}
