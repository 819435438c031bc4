import { startCourseWorker } from "@dogear/worker";
import { workflowFiles } from "../env.ts";
import type { Output } from "../terminal/output.ts";
import { stopInTime, stopRequested } from "../terminal/signals.ts";
import { withDatabase } from "../with-database.ts";
import { loadContained } from "../workflow/load.ts";

export async function worker(out: Output, flags: { quiet?: boolean; workflows?: string[] }): Promise<number> {
  out.keepStdoutForAnswer();
  const workflows = await loadContained(out, flags.workflows ?? workflowFiles());
  const names = workflows.map(({ name }) => name);
  return withDatabase(out, async (db) => {
    const stopping = stopRequested();
    const { name, services, stop } = await startCourseWorker(db, { quiet: flags.quiet ?? false, workflows });
    out.say(
      `Worker ready, for: ${services.join(", ")}.${names.length > 0 ? ` It has loaded ${names.join(", ")}.` : ""}`,
    );
    out.answer({ ready: true, name, services, workflows: names });
    if (process.connected) process.send?.("ready");
    await stopping;
    return stopInTime(stop);
  });
}
