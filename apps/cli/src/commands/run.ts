import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { chooseModel, type Models, openModels, readModelSettings } from "@dogear/llm";
import { Executor, type Lease } from "@dogear/state";
import { makeDurable, seeThrough, startWorkflow, type Workflow } from "@dogear/workflows/runner";
import {
  answerWorkflow,
  readConversation,
  runOf,
  type WorkflowView,
  workflowView,
} from "@dogear/workflows/runs";
import { EXIT, exitForStatus } from "../exit-codes.ts";
import { ACTOR, HOLDER, OPERATOR } from "../open-course.ts";
import { ask, canAsk } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";
import { onStopSignal } from "../terminal/signals.ts";
import { DEMO_NOTICE, price } from "../terminal/words.ts";
import type { OpenWorkflow } from "../with-course.ts";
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

interface RunFlags {
  input?: { json: unknown };
  resume?: boolean;
  force?: boolean;
  slug?: string;
  workflow?: string;
  budget?: number | "none";
  yes?: boolean;
  detach?: boolean;
}

interface Foreground extends OpenWorkflow {
  workflow: Workflow;
  models: Models;
  flags: RunFlags;
  signal: AbortSignal;
}

/** Leaving is always safe. Waiting only saves the ends of the drafts. */
const LONGEST_PAUSE_MS = 10_000;

export async function run(out: Output, file: string, flags: RunFlags): Promise<number> {
  const settings = readModelSettings();
  const [model, models] = [await chooseModel(settings), openModels(settings)];
  out.keepStdoutForAnswer();
  const workflow = pick(await loadContained(out, [file]), file, flags.workflow);

  return withDatabase(out, async (db) => {
    const stopping = new AbortController();
    onStopSignal((exitCode) => {
      stopping.abort(exitCode);
      void sleep(LONGEST_PAUSE_MS).then(() => process.exit(exitCode));
    });
    const { ref, how, lease } = await startWorkflow(db, workflow, {
      ...OPERATOR,
      actor: ACTOR,
      model,
      file,
      picked: flags.workflow === undefined ? undefined : true,
      slug: flags.slug,
      input: flags.input?.json,
      insist: flags.force ? "fresh" : flags.resume ? "resume" : undefined,
      budgetUsd: flags.budget === "none" ? null : flags.budget,
      holder: flags.detach ? undefined : HOLDER,
      services: flags.detach ? undefined : models,
      onWait: ({ holder }) => out.say(`Checking whether ${holder} is still at work on it…`),
    });
    const foreground = { db, ref, out, workflow, models, flags, signal: stopping.signal };
    if (lease) await runHere(foreground, lease, how === "resumed");

    const view = await workflowView(db.prisma, ref);
    out.say(...describeWorkflow(view), ...nextForWorkflow(view));
    if (how === "already-complete")
      out.say(
        `It was already complete, so nothing was done. To run it again: ${runCommand(view, "--force")}`,
      );
    out.answer(view);
    if (!lease || view.status === "completed") return EXIT.done;
    return stopping.signal.aborted ? Number(stopping.signal.reason) : exitForStatus(view.status);
  });
}

function pick(workflows: readonly Workflow[], file: string, name: string | undefined): Workflow {
  const workflow = workflows.find((each) => name === undefined || each.name === name);
  if (workflow) return workflow;
  const names = workflows.map((each) => each.name).join(", ");
  throw badInput("no-workflow", `${file} exports no workflow named ${name}.`, `It has: ${names}.`);
}

async function runHere(foreground: Foreground, first: Lease, resumed: boolean): Promise<void> {
  const { db, ref, out, workflow, models, signal } = foreground;
  const executor = new Executor({ db, holder: HOLDER, workflows: [] });
  const here = { executor, holder: HOLDER, workflow: makeDurable(workflow, models), signal };
  let from = await positionOf(db, ref.id);
  await announce(foreground, resumed);

  for (let lease: Lease | undefined = first; ; lease = undefined) {
    const stopFollowing = follow(db, ref, out, from);
    await seeThrough(db, ref, here, lease).finally(stopFollowing);
    from = await positionOf(db, ref.id);
    if (signal.aborted || !(await answerQuestions(foreground, await workflowView(db.prisma, ref)))) break;
  }
  await executor.close();
}

async function positionOf(db: Database, id: string): Promise<number> {
  return (await db.prisma.workspace.findUniqueOrThrow({ where: { id } })).position;
}

async function announce({ db, ref, out }: Foreground, resumed: boolean): Promise<void> {
  const view = await workflowView(db.prisma, ref);
  const { model, simulated, budgetUsd } = view.run;
  out.say(
    resumed ? `Resuming ${ref.slug}, with ${workDone(view)} saved.` : `Starting ${ref.slug}.`,
    simulated
      ? DEMO_NOTICE
      : `Model: ${model}, ${budgetUsd === null ? "with no budget" : `within a budget of ${price(budgetUsd)}`}.`,
  );
  const agents = resumed
    ? (await readConversation(db.prisma, await runOf(db.prisma, ref)))?.agents
    : undefined;
  if (agents) out.say("Restored these agents:", ...describeAgents(agents));
}

/** Says whether anything was answered, so that the run can go on. */
async function answerQuestions({ db, ref, out, flags }: Foreground, view: WorkflowView): Promise<boolean> {
  if (view.status !== "waiting" || view.questions.length === 0 || !(flags.yes || canAsk())) return false;
  for (const { id, question, details } of view.questions) {
    if (details) out.say(indent(details));
    if (flags.yes) out.say(`Approved, by --yes: ${question}`);
    await answerWorkflow(db, ref, ACTOR, id, { approved: flags.yes || (await ask(question)) });
  }
  return true;
}
