import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

/** A way to the dashboard that can be cut, as a network can, while the dashboard itself goes on. */
export async function startRelay(target: string) {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  await once(server.listen(0, hostname).unref(), "listening");
  const address = server.address();
  return {
    url: `http://${hostname}:${typeof address === "object" && address?.port}`,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend() {
      isCut = false;
    },
  };
}
