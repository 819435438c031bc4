import { existsSync } from "node:fs";
import { createCluster } from "./create.ts";
import { type InstallOptions, requirePostgres } from "./install.ts";
import { launch, settledPostmaster } from "./launch.ts";
import { createHome, explainHomeError, type Layout, layoutOf, urlOf } from "./layout.ts";
import { findPostmaster, type Postmaster } from "./postmaster.ts";
import { withProcessLock } from "./process-lock.js";
import { ensureUserCanEnter, serverUserOf } from "./server-user.ts";

/** The address of the private Postgres, which is created and started if need be. Does not migrate. */
export async function startPrivatePostgres(options: InstallOptions = {}): Promise<string> {
  const layout = layoutOf(options.home);
  try {
    const running = findPostmaster(layout);
    if (running?.ready) return urlOf(layout, running.port);
    createHome(layout.home);
    // Links on the way to a home can be resolved only once it exists.
    return urlOf(layout, (await bringUp(layoutOf(layout.home), options)).port);
  } catch (error) {
    throw explainHomeError(error, layout);
  }
}

function bringUp(layout: Layout, options: InstallOptions): Promise<Postmaster> {
  const work = async () => {
    const running = await settledPostmaster(layout);
    if (running) return running;
    ensureUserCanEnter(layout, serverUserOf(layout));
    const binaries = await requirePostgres(options);
    // Asked again, because installing Postgres may have added its user.
    const user = serverUserOf(layout);
    if (!existsSync(layout.cluster)) {
      options.log?.(`Creating a private database in ${layout.home}`);
      await createCluster(layout, binaries, user);
    }
    return launch(layout, binaries, user);
  };
  return withProcessLock(layout.lock, work, () =>
    options.log?.("Waiting for another command to start Postgres"),
  );
}
