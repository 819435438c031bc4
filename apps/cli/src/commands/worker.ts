import { startCourseWorker } from "@dogear/worker";
import { stopInTime, stopRequested } from "../servers/until-stopped.ts";
import type { Output } from "../terminal/output.ts";
import { withDatabase } from "../with-database.ts";

export function worker(out: Output, { quiet = false }: { quiet?: boolean }): Promise<number> {
  return withDatabase(out, async (db) => {
    const stopping = stopRequested();
    const { name, services, stop } = await startCourseWorker(db, { quiet });
    out.say(`Worker ready, for: ${services.join(", ")}.`);
    out.answer({ ready: true, name, services });
    if (process.connected) process.send?.("ready");
    await stopping;
    return stopInTime(stop);
  });
}
