import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { badInput, codeOf } from "@dogear/errors";
import { IS_CHECKOUT, shareOwnAddress } from "../env.ts";
import { dashboardAddress, httpAddress } from "./dashboard-address.ts";
import { loadNext } from "./load-next.ts";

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
  // Node gives a whole request five minutes, and a course with its media can take longer to upload.
  server.requestTimeout = 3_600_000;
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw cannotListen(host, port, error);
  });

  const bound = portOf(server);
  return {
    url: httpAddress(host, bound),
    port: bound,
    async serve() {
      shareOwnAddress(dashboardAddress({ host, port: bound, publicUrl: undefined }));
      handle(await loadNext({ hostname: host, port: bound, httpServer: server }));
    },
  };
}

function portOf(server: Server): number {
  const address = server.address();
  return typeof address === "object" && address ? address.port : 0;
}

function cannotListen(host: string, port: number, error: unknown) {
  const code = codeOf(error);
  const other = `${IS_CHECKOUT ? "npm start --" : "npx dogear start"} --port ${port < 1024 ? 3000 : port + 1}`;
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
