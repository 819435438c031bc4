import { badInput } from "@dogear/errors";
import type { StopRequest } from "@dogear/state";
import { answerWorkflow, conversationOf, stopWorkflow, workflowView } from "@dogear/workflows/runs";
import { EXIT } from "../exit-codes.ts";
import { ACTOR } from "../open-course.ts";
import { command } from "../terminal/words.ts";
import type { OpenWorkflow } from "../with-course.ts";
import { describeAgents, describeWorkflow, nextForWorkflow } from "./describe.ts";

export async function report({ db, ref, out }: OpenWorkflow): Promise<number> {
  const view = await workflowView(db.prisma, ref);
  const { agents, messages } = await conversationOf(db.prisma, ref);
  out.say(...describeWorkflow(view), ...describeAgents(agents), ...nextForWorkflow(view));
  out.answer({ ...view, agents, messages });
  return EXIT.done;
}

export async function stop(opened: OpenWorkflow, to: StopRequest): Promise<number> {
  if (!(await stopWorkflow(opened.db, opened.ref, ACTOR, to)))
    opened.out.say(`There is nothing to ${to === "paused" ? "pause" : "cancel"}.`);
  return report(opened);
}

export interface AnswerFlags {
  question?: string;
  decline?: boolean;
  comment?: string;
}

export async function answer(opened: OpenWorkflow, { question: which, decline, comment }: AnswerFlags) {
  const { db, ref, out } = opened;
  const { questions } = await workflowView(db.prisma, ref);
  const [asked, another] = questions.filter(
    ({ id, name }) => which === undefined || [id, name].includes(which),
  );
  if (!asked) {
    throw badInput(
      "nothing-to-approve",
      `${ref.slug} is not waiting for an answer${which === undefined ? "" : ` to "${which}"`}.`,
      `See where it stands: ${command("status", ref.slug)}`,
    );
  }
  if (another) {
    throw badInput(
      "which-question",
      `${ref.slug} has several questions:\n${questions.map(({ id, question }) => `  ${id}  ${question}`).join("\n")}`,
      `Name one: ${command("approve", ref.slug, "--question", asked.id)}`,
    );
  }
  await answerWorkflow(db, ref, ACTOR, asked.id, { approved: !decline, comment });
  out.say(`${decline ? "Declined" : "Approved"}: ${asked.question}`);
  return report(opened);
}
