import { issueSetupLink } from "@dogear/api/team";
import { databaseSettings, watchPrivatePostgres } from "@dogear/db/setup";
import { isSimulated, ModelMenu, modelId, openModels, readModelSettings } from "@dogear/llm";
import { mailSettings } from "@dogear/state/mail";
import { serverSettings, shareDatabaseUrl } from "../env.ts";
import { startChildWorker } from "../servers/child-worker.ts";
import { listen } from "../servers/dashboard.ts";
import { dashboardAddress } from "../servers/dashboard-address.ts";
import type { Output } from "../terminal/output.ts";
import { stopInTime, stopRequested } from "../terminal/signals.ts";
import { setupOptions, withDatabase } from "../with-database.ts";

/** `start` is the dashboard with a worker; `web` is the dashboard alone. */
export async function serve(
  out: Output,
  flags: { port?: number },
  { withWorker }: { withWorker: boolean },
): Promise<number> {
  const { host, port, publicUrl } = serverSettings();
  const mail = mailSettings();
  const settings = readModelSettings();
  if (withWorker) openModels(settings).require(settings.model.provider);
  const dashboard = await listen(host, flags.port ?? port);

  return withDatabase(out, async (db) => {
    // Closing `db` ends its own watch, and the dashboard and the worker are only given an address.
    if (databaseSettings().url === undefined) watchPrivatePostgres(setupOptions(out));
    shareDatabaseUrl(db.url);
    const setup = await issueSetupLink(db);
    const setupUrl = setup && dashboardAddress({ host, port: dashboard.port, publicUrl }) + setup.path;
    const model = await new ModelMenu(settings, "dashboard").usual(db.prisma);
    await db.close();
    const stopping = stopRequested();
    const [stopWorker] = await Promise.all([
      withWorker ? startChildWorker((line) => out.alert(line)) : undefined,
      dashboard.serve(),
    ]);

    out.say(
      `Dogear is ready at ${dashboard.url}${publicUrl ? ` (${publicUrl})` : ""}`,
      ...(setupUrl
        ? ["There is no admin yet. Open this link, which works once, to become one:", `  ${setupUrl}`]
        : []),
      isSimulated(model)
        ? "Model: demo. Its text and prices are simulated; connect a real one under Admin → Model."
        : `Model: ${modelId(model)}.`,
      ...(mail ? [`Mail: from ${mail.from.address}, through ${mail.server.host}.`] : []),
    );
    out.answer({ ready: true, url: dashboard.url, setupUrl });
    await stopping;
    return stopInTime(async () => stopWorker?.());
  });
}
