import { isSimulated, modelId, openModels, readModelSettings } from "@dogear/llm";
import { serverSettings, shareDatabaseUrl } from "../env.ts";
import { startChildWorker } from "../servers/child-worker.ts";
import { listen } from "../servers/dashboard.ts";
import { stopInTime, stopRequested } from "../servers/until-stopped.ts";
import type { Output } from "../terminal/output.ts";
import { withDatabase } from "../with-database.ts";

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|::1)$/;

/** `start` is the dashboard with a worker; `web` is the dashboard alone. */
export async function serve(
  out: Output,
  flags: { port?: number },
  { withWorker }: { withWorker: boolean },
): Promise<number> {
  const { host, port, publicUrl } = serverSettings();
  const settings = readModelSettings();
  if (withWorker) openModels(settings).require(settings.model.provider);
  const dashboard = await listen(host, flags.port ?? port);

  return withDatabase(out, async (db) => {
    shareDatabaseUrl(db.url);
    await db.close();
    const stopping = stopRequested();
    const [stopWorker] = await Promise.all([
      withWorker ? startChildWorker((line) => out.alert(line)) : undefined,
      dashboard.serve(),
    ]);

    if (!LOOPBACK.test(host))
      out.warn([`The dashboard has no sign-in: whoever can reach ${host} can read courses and spend money.`]);
    out.say(
      `Dogear is ready at ${dashboard.url}${publicUrl ? ` (${publicUrl})` : ""}`,
      isSimulated(settings.model)
        ? "Model: demo. Its text and prices are simulated; the README says how to use a real one."
        : `Model: ${modelId(settings.model)}.`,
    );
    out.answer({ ready: true, url: dashboard.url });
    await stopping;
    return stopInTime(async () => stopWorker?.());
  });
}
