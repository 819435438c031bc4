import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { z } from "zod";

const program = fileURLToPath(new URL("./open-and-print.ts", import.meta.url));
const report = z.object({ url: z.string(), loadedQueue: z.boolean() });

/** Opens the database from a process of its own, as a command does. */
export async function openInProcess(env: Record<string, string>) {
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", program], {
    env: { ...process.env, ...env },
  });
  return report.parse(JSON.parse(stdout));
}

export async function listen(port = 0): Promise<{ server: Server; port: number }> {
  const server = createServer((socket) => socket.on("error", () => {})).listen(port, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, port: z.object({ port: z.number() }).parse(server.address()).port };
}

export async function unusedPort(): Promise<number> {
  const { server, port } = await listen();
  await once(server.close(), "close");
  return port;
}

export function errorOf(work: PromiseLike<unknown>): Promise<unknown> {
  return Promise.resolve(work).then(
    () => Promise.reject(new Error("Expected a failure")),
    (error: unknown) => error,
  );
}

export function changed(url: string, parts: Partial<Pick<URL, "port" | "password" | "pathname">>): string {
  return Object.assign(new URL(url), parts).href;
}
