import { readFileSync } from "node:fs";
import type { RequestListener, Server } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { isDeveloping, ROOT, useBuiltNextConfig } from "../env.ts";

interface Address {
  hostname: string;
  port: number;
  /** Next adds its own listener for `upgrade`, by which `npm run dev` reloads a page. */
  httpServer: Server;
}

/** Said here, because importing Next's own types would change `process.env`'s for every package. */
type Next = (options: Address & { dir: string; dev: boolean; quiet: boolean }) => {
  prepare(): Promise<void>;
  getRequestHandler(): RequestListener;
};

const SOURCE = join(ROOT, "apps/web");
/** Made by apps/web/assemble.ts, with its own copy of Next. */
const BUILT = join(SOURCE, "dist/apps/web");

export async function loadNext(address: Address): Promise<RequestListener> {
  const dev = isDeveloping();
  const dir = dev ? SOURCE : BUILT;
  if (!dev) {
    const manifest = readFileSync(join(BUILT, ".next/required-server-files.json"), "utf8");
    useBuiltNextConfig(z.object({ config: z.looseObject({}) }).parse(JSON.parse(manifest)).config);
  }
  const next: Next = createRequire(join(dir, "package.json"))("next");
  const app = next({ ...address, dir, dev, quiet: !dev });
  // Quiet or not, Next says how long its settings took to read, on the output that --json promises.
  const { log } = console;
  if (!dev) console.log = () => {};
  await app.prepare().finally(() => {
    console.log = log;
  });
  return app.getRequestHandler();
}
