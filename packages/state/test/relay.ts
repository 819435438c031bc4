import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** A way to the test's database that can be cut, for those who use it and nobody else. */
export async function startRelay(databaseUrl: string) {
  const database = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let isCut = false;

  const server = createServer({ noDelay: true }, (client) => {
    if (isCut) return void client.resetAndDestroy();
    sockets.add(client);
    const upstream = connect({ host: database.hostname, port: Number(database.port), noDelay: true });
    pipeline(client, upstream, client, () => sockets.delete(client));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const refused = new Promise<void>((resolve) => server.on("connection", () => isCut && resolve()));

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });

  const url = Object.assign(new URL(databaseUrl), { port: (server.address() as AddressInfo).port }).href;
  return { url, refused, cut, mend: () => (isCut = false) };
}
