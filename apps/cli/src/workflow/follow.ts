import type { Database } from "@dogear/db";
import { HOST, messageText, readProgress, repeat } from "@dogear/state";
import { readConversation, runOf, type WorkflowRef } from "@dogear/workflows/runs";
import type { Output } from "../terminal/output.ts";
import { time } from "../terminal/words.ts";

const LOOK_EVERY_MS = 200;

/** Prints a run's messages, its own steps and its sleeps from a position on. The returned function looks once more, and stops. */
export function follow(db: Database, ref: WorkflowRef, out: Output, from: number): () => Promise<void> {
  let stopped = false;
  let after = from;
  let toldOfWake: number | undefined;

  async function look(): Promise<void> {
    const progress = await readProgress(db.prisma, ref.id, after);
    const run = await runOf(db.prisma, ref);
    // A run that completes may be cleaned up at once, and its last messages are then only in its transcript.
    const cleaned = progress.some((each) => each.type === "message" && !each.sent);
    const kept = cleaned ? await readConversation(db.prisma, run) : undefined;
    for (const each of progress) {
      after = each.position;
      if (each.type === "step") {
        if (each.agent === HOST) out.say(`✓ ${[...each.stack, each.name].join(" › ")}`);
        continue;
      }
      const sent = each.sent ?? kept?.messages.find(({ position }) => position === each.position);
      if (sent) out.say(`${each.agent} → ${sent.to.join(", ") || "nobody"}: ${messageText(sent.body)}`);
    }
    if (run.wakeAt && run.wakeAt.getTime() !== toldOfWake && !stopped)
      out.say(`${run.reason} It goes on at ${time(run.wakeAt)}.`);
    toldOfWake = run.wakeAt?.getTime();
  }

  const stop = repeat(LOOK_EVERY_MS, look);
  return () => {
    stopped = true;
    return stop().then(look);
  };
}
