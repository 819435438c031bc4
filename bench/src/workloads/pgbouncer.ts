import { existsSync } from "node:fs";
import { findPgBouncer, startPgBouncer } from "@dogear/testing/pgbouncer";
import { run } from "../../../scripts/bootstrap/run.js";
import type { Bench } from "../harness/bench.ts";

/** PgBouncer's own default. */
const SERVER_CONNECTIONS = 20;

/** The address of a database through PgBouncer, which is installed from Debian if need be. */
export async function throughPgBouncer(bench: Bench, url: string): Promise<string> {
  if (!findPgBouncer() && existsSync("/etc/debian_version") && process.getuid?.() === 0) {
    const apt = (...args: string[]) => run("apt-get", args, { env: { DEBIAN_FRONTEND: "noninteractive" } });
    // One unreachable source fails an update that still fetched the list we need.
    await apt("update", "-qq").catch(() => {});
    await apt("install", "-y", "-qq", "--no-install-recommends", "pgbouncer");
  }
  const bouncer = await startPgBouncer(url, SERVER_CONNECTIONS);
  bench.defer(bouncer.stop);
  return bouncer.url;
}
