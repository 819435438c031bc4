import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";
import { createTestHome } from "./database.ts";
import { cleanEnvironment } from "./env.ts";

export interface PgBouncer {
  /** The same database, through the pooler. */
  url: string;
  stop(): Promise<void>;
}

export function findPgBouncer(): string | undefined {
  const folders = [...(cleanEnvironment().PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, "pgbouncer")).find(existsSync);
}

/** In transaction mode, taking its server connections in turn, so that a client seldom gets the same one twice. */
export async function startPgBouncer(url: string, serverConnections: number): Promise<PgBouncer> {
  const program = findPgBouncer();
  if (!program) throw new Error("PgBouncer is not installed. Install the pgbouncer package, and try again.");
  const { home, remove } = createTestHome();
  const { hostname, port: serverPort, pathname, username, password } = new URL(url);
  const port = await unusedPort();
  writeFileSync(join(home, "users"), `"${username}" "${password}"\n`);
  const settings = [
    "[databases]",
    `${pathname.slice(1)} = host=${hostname} port=${serverPort}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    `auth_file = ${join(home, "users")}`,
    "pool_mode = transaction",
    `default_pool_size = ${serverConnections}`,
    "server_round_robin = 1",
    process.getuid?.() === 0 ? "user = nobody" : "",
  ];
  writeFileSync(join(home, "pgbouncer.ini"), `${settings.join("\n")}\n`);
  const bouncer = spawn(program, [join(home, "pgbouncer.ini")], { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(bouncer, "close");

  await new Promise<void>((resolve, reject) => {
    let lastLine = "";
    createInterface(bouncer.stderr).on("line", (line) => {
      lastLine = line;
      if (line.includes("process up")) resolve();
    });
    exited.then(() => reject(new Error(`PgBouncer did not start: ${lastLine}`)), reject);
  });
  return {
    url: Object.assign(new URL(url), { port }).href,
    async stop() {
      bouncer.kill("SIGKILL");
      await exited;
      await remove();
    },
  };
}

async function unusedPort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  await once(server.close(), "close");
  return port;
}
