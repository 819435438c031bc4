import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { createRequire } from "node:module";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { badInput, codeOf } from "@dogear/errors";
import { CHECKOUT } from "../env.ts";

/** Said here, because importing Next's own types would change `process.env`'s for every package. */
type Next = (options: { dir: string; dev: false; quiet: true; hostname: string; port: number }) => {
  prepare(): Promise<void>;
  getRequestHandler(): RequestListener;
};

export interface Dashboard {
  url: string;
  port: number;
  /** Starts answering. Until then, requests wait. */
  serve(): Promise<void>;
}

/** Takes the port first of all, so that a taken one stops the command before anything else has been started. */
export async function listen(host: string, port: number): Promise<Dashboard> {
  let handle: (listener: RequestListener) => void = () => {};
  const ready = new Promise<RequestListener>((resolve) => {
    handle = resolve;
  });
  const server = createServer((request, response) => {
    // Sign-in counts tries by this. Next shows a route only X-Forwarded-For, which any client can write.
    request.headers["x-dogear-peer"] = request.socket.remoteAddress;
    void ready.then((listener) => listener(request, response));
  });
  // Browsers and proxies reuse a connection for longer than Node's five seconds, and would race its closing.
  server.keepAliveTimeout = 120_000;
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw cannotListen(host, port, error);
  });

  const bound = portOf(server);
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound}`,
    port: bound,
    async serve() {
      const next: Next = createRequire(import.meta.url)("next");
      const app = next({
        dir: join(CHECKOUT, "apps/web"),
        dev: false,
        quiet: true,
        hostname: host,
        port: bound,
      });
      await app.prepare();
      handle(app.getRequestHandler());
    },
  };
}

function portOf(server: Server): number {
  const address = server.address();
  return typeof address === "object" && address ? address.port : 0;
}

function cannotListen(host: string, port: number, error: unknown) {
  const code = codeOf(error);
  const other = `npm start -- --port ${port < 1024 ? 3000 : port + 1}`;
  if (code === "EADDRINUSE")
    return badInput(
      "port-taken",
      `Port ${port} is already in use.`,
      `Stop what is using it, or pick another: ${other}`,
    );
  if (code === "EACCES")
    return badInput("port-refused", `This user may not use port ${port}.`, `Pick another: ${other}`);
  return badInput(
    "bad-host",
    `The dashboard cannot listen on ${host} (${code}).`,
    "Set DOGEAR_HOST to an address of this machine, or leave it unset.",
  );
}
