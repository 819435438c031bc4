import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { DogearError } from "@dogear/errors";
import { type Layout, LOOPBACK, readIfPresent } from "./layout.ts";

const PATIENCE = { tries: 50, everyMs: 100 };

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once("error", () => resolve(false));
    server.listen(port, LOOPBACK, () => server.close(() => resolve(true)));
  });
}

/** A server that was killed is gone from the list of processes a moment before it lets go of its port. */
async function comesFree(port: number): Promise<boolean> {
  for (let tries = 0; tries < PATIENCE.tries; tries++) {
    if (await isFree(port)) return true;
    await sleep(PATIENCE.everyMs);
  }
  return false;
}

/** The last port unless another program has taken it, because running workers reconnect to the address they have. */
export async function choosePort(layout: Layout): Promise<number> {
  const last = Number.parseInt(readIfPresent(layout.port) ?? "", 10);
  if (last > 0 && last < 65_536 && (await comesFree(last))) return last;
  for (let tries = 0; tries < 100; tries++) {
    // Below the range that outgoing connections draw from, so that none takes it while the server is down.
    const port = randomInt(20_000, 32_000);
    if (!(await isFree(port))) continue;
    writeFileSync(layout.port, `${port}\n`);
    return port;
  }
  throw new DogearError({
    kind: "failed",
    code: "no-free-port",
    message: `Postgres cannot listen on any port of ${LOOPBACK}.`,
    hint: "Allow programs to listen on loopback, or set DATABASE_URL to a Postgres elsewhere.",
  });
}
