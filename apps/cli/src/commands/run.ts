import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { type Models, openModels } from "@dogear/llm";
import type { Executor, Lease } from "@dogear/state";
import {
  makeDurable,
  modelForWorkflow,
  refuseIfRunning,
  seeThrough,
  startWorkflow,
  thrownAt,
  type Workflow,
} from "@dogear/workflows/runner";
import {
  answerWorkflow,
  readConversation,
  runOf,
  type WorkflowRef,
  type WorkflowView,
  workflowView,
} from "@dogear/workflows/runs";
import { EXIT } from "../exit-codes.ts";
import { Foreground } from "../foreground.ts";
import { ACTOR, HOLDER, OPERATOR, openMenu } from "../open-course.ts";
import { ask, canAsk } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";
import { command, formatMoney, through } from "../terminal/words.ts";
import { withDatabase } from "../with-database.ts";
import {
  describeAgents,
  describeWorkflow,
  indent,
  nextForWorkflow,
  runCommand,
  workDone,
} from "../workflow/describe.ts";
import { follow } from "../workflow/follow.ts";
import { loadContained } from "../workflow/load.ts";
import { readInput } from "../workflow/read-input.ts";

interface RunFlags {
  input?: string;
  resume?: boolean;
  force?: boolean;
  slug?: string;
  workflow?: string;
  budget?: number | "none";
  model?: string;
  yes?: boolean;
  detach?: boolean;
}

interface Running {
  db: Database;
  ref: WorkflowRef;
  out: Output;
  workflow: Workflow;
  models: Models;
  flags: RunFlags;
  foreground: Foreground;
}

export async function run(out: Output, file: string, flags: RunFlags): Promise<number> {
  const foreground = new Foreground(
    out,
    command(...process.argv.slice(2).filter((word) => word !== "--force")),
  );
  const menu = openMenu();
  const input = await readInput(flags.input);
  out.keepStdoutForAnswer();
  const workflow = pick(await loadContained(out, [file]), file, flags.workflow);

  return withDatabase(out, async (db) => {
    const slug = flags.slug ?? workflow.name;
    // Before the hold, so that a Ctrl+C during this wait starts nothing.
    await refuseIfRunning(db, slug, ({ holder }) =>
      out.say(`Checking whether ${holder} is still at work on it…`),
    );
    const model = await modelForWorkflow(db.prisma, slug, menu, { model: flags.model, fresh: flags.force });
    const models = openModels(menu.settings, db.prisma);
    const first = await foreground.hold(db, async (executor) => {
      const { ref, how, lease } = await startWorkflow(db, workflow, {
        ...OPERATOR,
        actor: ACTOR,
        model,
        file,
        picked: flags.workflow === undefined ? undefined : true,
        slug: flags.slug,
        input,
        insist: flags.force ? "fresh" : flags.resume ? "resume" : undefined,
        budgetUsd: flags.budget === "none" ? null : flags.budget,
        holder: flags.detach ? undefined : HOLDER,
        services: flags.detach ? undefined : models,
      });
      const running = { db, ref, out, workflow, models, flags, foreground };
      if (lease) await announce(running, how === "resumed");
      const view = await (lease ? runHere(running, executor, lease) : workflowView(db.prisma, ref));
      return { running, how, lease, view };
    });
    const view = first?.lease ? await answerAndGoOn(first.running, first.view) : first?.view;
    if (!first || !view) {
      out.say(
        `Stopped before the database had answered. Nothing that was saved is lost. To go on: ${foreground.again}`,
      );
      out.answer({ stopped: true });
      return foreground.exitCodeFor("paused");
    }

    out.say(...describeWorkflow(view), ...nextForWorkflow(view));
    if (first.how === "already-complete")
      out.say(
        `It was already complete, so nothing was done. To run it again: ${runCommand({ ...view, file }, "--force")}`,
      );
    out.answer(view);
    return first.lease ? foreground.exitCodeFor(view.status) : EXIT.done;
  });
}

function pick(workflows: readonly Workflow[], file: string, name: string | undefined): Workflow {
  const workflow = workflows.find((each) => name === undefined || each.name === name);
  if (workflow) return workflow;
  const names = workflows.map((each) => each.name).join(", ");
  throw badInput("no-workflow", `${file} exports no workflow named ${name}.`, `It has: ${names}.`);
}

/** Resolves to how the run stands once it has ended or needs a person. */
async function runHere(running: Running, executor: Executor, lease?: Lease): Promise<WorkflowView> {
  const { db, ref, out, workflow, models, foreground } = running;
  let failedAt: string | undefined;
  const here = {
    executor,
    holder: HOLDER,
    workflow: makeDurable(workflow, models),
    signal: foreground.signal,
    onFailure(error: unknown) {
      failedAt = thrownAt(error);
    },
  };
  const { position } = await db.prisma.workspace.findUniqueOrThrow({ where: { id: ref.id } });
  const stopFollowing = follow(db, ref, out, position);
  await seeThrough(db, ref, here, lease).finally(stopFollowing);
  if (failedAt) out.say(`✗ An error at ${failedAt}`);
  return workflowView(db.prisma, ref);
}

async function answerAndGoOn(running: Running, first: WorkflowView): Promise<WorkflowView | undefined> {
  const { db, foreground } = running;
  let view: WorkflowView | undefined = first;
  while (view && !foreground.signal.aborted && (await answerQuestions(running, view)))
    view = await foreground.hold(db, (executor) => runHere(running, executor));
  return view;
}

async function announce({ db, ref, out }: Running, resumed: boolean): Promise<void> {
  const view = await workflowView(db.prisma, ref);
  const { model, connection, simulated, budgetUsd } = view.run;
  const limit = budgetUsd === null ? "with no budget" : `within a budget of ${formatMoney(budgetUsd)}`;
  out.say(
    resumed ? `Resuming ${ref.slug}, with ${workDone(view)} saved.` : `Starting ${ref.slug}.`,
    simulated
      ? `Model: demo, ${limit}. Its text and prices are simulated. Only what a step charges is real.`
      : `Model: ${model}${through(connection)}, ${limit}.`,
  );
  const agents = resumed
    ? (await readConversation(db.prisma, await runOf(db.prisma, ref)))?.agents
    : undefined;
  if (agents) out.say("Restored these agents:", ...describeAgents(agents));
}

/** Says whether anything was answered, so that the run can go on. */
async function answerQuestions({ db, ref, out, flags }: Running, view: WorkflowView): Promise<boolean> {
  if (view.status !== "waiting" || view.questions.length === 0 || !(flags.yes || canAsk())) return false;
  for (const { id, question, details } of view.questions) {
    if (details) out.say(indent(details));
    if (flags.yes) out.say(`Approved, by --yes: ${question}`);
    await answerWorkflow(db, ref, ACTOR, id, { approved: flags.yes || (await ask(question)) });
  }
  return true;
}
