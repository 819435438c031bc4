import { requireWorkflow, sendToWorkflow, workflowView } from "@dogear/workflows/runs";
import { EXIT } from "../exit-codes.ts";
import { ACTOR } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { withDatabase } from "../with-database.ts";
import { nextForWorkflow } from "../workflow/describe.ts";
import { readInput } from "../workflow/read-input.ts";

interface SendFlags {
  data?: string;
  idempotencyKey?: string;
}

export async function send(out: Output, slug: string, name: string, flags: SendFlags): Promise<number> {
  const data = await readInput(flags.data, "--data");
  return withDatabase(out, async (db) => {
    const ref = await requireWorkflow(db.prisma, slug);
    const receipt = await sendToWorkflow(db, ref, ACTOR, {
      name,
      data,
      idempotencyKey: flags.idempotencyKey,
    });
    out.say(
      {
        delivered: `Sent ${name} to ${slug}, which was waiting for it.`,
        kept: `Sent ${name} to ${slug}. It is kept until the run takes it.`,
        repeat: `${slug} already has the event with that key, so nothing was done.`,
      }[receipt.result],
    );
    if (receipt.result === "kept" && !receipt.checked)
      out.say("Its data could not be checked yet. If it does not fit, the run passes it over.");
    const view = await workflowView(db.prisma, ref);
    if (view.status === "queued" && view.run.stuck) out.say(view.run.stuck, ...nextForWorkflow(view));
    out.answer(receipt);
    return EXIT.done;
  });
}
