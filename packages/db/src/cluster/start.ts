import { existsSync, writeFileSync } from "node:fs";
import { createCluster } from "./create.ts";
import { type InstallOptions, requirePostgres } from "./install.ts";
import { launch, settledPostmaster } from "./launch.ts";
import { createHome, explainHomeError, isWanted, type Layout, layoutOf, urlOf } from "./layout.ts";
import { findPostmaster, type Postmaster } from "./postmaster.ts";
import { withProcessLock } from "./process-lock.js";
import { ensureUserCanEnter, serverUserOf } from "./server-user.ts";

/** The address of the private Postgres, which is created and started if need be. Does not migrate. */
export async function startPrivatePostgres(options: InstallOptions = {}): Promise<string> {
  const layout = layoutOf(options.home);
  try {
    const running = findPostmaster(layout);
    if (running?.ready && isWanted(layout)) return urlOf(layout, running.port);
    createHome(layout.home);
    // Links on the way to a home can be resolved only once it exists.
    return urlOf(layout, (await bringUp(layoutOf(layout.home), options)).port);
  } catch (error) {
    throw explainHomeError(error, layout);
  }
}

/** Starts a server that has died. Undefined if it was stopped on purpose, or another process came first. */
export function reviveIfWanted(layout: Layout): Promise<Postmaster | undefined> {
  return withProcessLock(layout.lock, async () =>
    isWanted(layout) && !(await settledPostmaster(layout))
      ? createAndLaunch(layout, { home: layout.home })
      : undefined,
  );
}

function bringUp(layout: Layout, options: InstallOptions): Promise<Postmaster> {
  const work = async () => {
    const postmaster = (await settledPostmaster(layout)) ?? (await createAndLaunch(layout, options));
    if (!isWanted(layout)) writeFileSync(layout.wanted, "");
    return postmaster;
  };
  return withProcessLock(layout.lock, work, () =>
    options.log?.("Waiting for another command to start Postgres"),
  );
}

async function createAndLaunch(layout: Layout, options: InstallOptions): Promise<Postmaster> {
  ensureUserCanEnter(layout, serverUserOf(layout));
  const binaries = await requirePostgres(options);
  // Asked again, because installing Postgres may have added its user.
  const user = serverUserOf(layout);
  if (!existsSync(layout.cluster)) {
    options.log?.(`Creating a private database in ${layout.home}`);
    await createCluster(layout, binaries, user);
  }
  return launch(layout, binaries, user);
}
