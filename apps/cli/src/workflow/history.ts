import { describeBudgetAfterRestore, isHeld, listCheckpoints, requireCheckpoint } from "@dogear/state";
import { forkWorkflow, restoreWorkflow, runOf, workflowView } from "@dogear/workflows/runs";
import { EXIT } from "../exit-codes.ts";
import { ACTOR } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import { checkpointName, command, table, time } from "../terminal/words.ts";
import type { OpenWorkflow } from "../with-course.ts";
import { describeWorkflow, nextForWorkflow } from "./describe.ts";
import { report } from "./steer.ts";

export async function checkpoints({ db, ref, out }: OpenWorkflow): Promise<number> {
  const all = await listCheckpoints(db.prisma, ref.id);
  const rows = all.map((each) => [String(each.number), checkpointName(each), time(each.createdAt)]);
  if (rows.length === 0)
    out.say("There are no checkpoints: those of turns and moves go when a run is cleaned up.");
  else out.say(...table([["N", "CHECKPOINT", "TAKEN"], ...rows]));
  out.answer(all.map(({ runId: _, position: __, ...checkpoint }) => checkpoint));
  return EXIT.done;
}

export async function restore({ db, ref, out }: OpenWorkflow, number: number, yes: boolean | undefined) {
  const checkpoint = await requireCheckpoint(db.prisma, ref.id, number);
  const { label, name, createdAt } = checkpoint;
  const budgetNote = await describeBudgetAfterRestore(db.prisma, ref.id, checkpoint);
  out.say(
    `Checkpoint ${number} (${name ?? label}), taken ${time(createdAt)}.`,
    "A resume then does every later step again. What those steps did outside Dogear is not undone.",
    ...(budgetNote ? [budgetNote] : []),
    ...(isHeld(await runOf(db.prisma, ref)) ? ["The run is stopped first."] : []),
  );
  if (!yes && !(await ask("Go back to it? This can be undone."))) {
    out.say(
      `Nothing was changed. To go back to it: ${command("restore", ref.slug, String(number), "--yes")}`,
    );
    out.answer({ number, label, budgetNote, restored: false });
    return EXIT.needsPerson;
  }
  const restored = await restoreWorkflow(db, ref, ACTOR, number);
  const view = await workflowView(db.prisma, ref);
  const undo = command("restore", ref.slug, String(restored.undo), "--yes");
  out.say(...describeWorkflow(view), `Undo: ${undo}`, ...nextForWorkflow(view));
  out.answer({ ...restored, restored: true });
  return EXIT.done;
}

export async function fork(opened: OpenWorkflow, number: number, slug: string): Promise<number> {
  return report({ ...opened, ref: await forkWorkflow(opened.db, opened.ref, ACTOR, number, slug) });
}
