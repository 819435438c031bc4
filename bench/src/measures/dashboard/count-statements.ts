import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { Bench } from "../../harness/bench.ts";

const READY_FOR_QUERY = "Z".charCodeAt(0);

/** A relay in front of the benchmark's Postgres, which counts the statements of whoever connects through it. */
export async function countStatements(bench: Bench, databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  let statements = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const postgres = connect({ ...target, noDelay: true });
    client.on("error", () => postgres.destroy()).pipe(postgres);
    postgres.on("error", () => client.destroy()).pipe(client);
    // Each message is a type, and then a length that counts itself. One of this type ends every answer.
    let unread = Buffer.alloc(0);
    postgres.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= 5 && unread.length > unread.readInt32BE(1)) {
        if (unread[0] === READY_FOR_QUERY) statements++;
        unread = unread.subarray(1 + unread.readInt32BE(1));
      }
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  bench.defer(() => server.close());
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, soFar: () => statements };
}
