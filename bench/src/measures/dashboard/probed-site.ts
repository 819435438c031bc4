import type { Database } from "@dogear/db";
import { z } from "zod";
import type { Bench } from "../../harness/bench.ts";
import { timed } from "../../harness/rounds.ts";
import { Site } from "./site.ts";

const PROBE = { NODE_OPTIONS: `--import=${new URL("probe.js", import.meta.url)}` };

const readingSchema = z.object({ residentBytes: z.number(), peakBytes: z.number(), blockedMs: z.number() });

export type Files = Record<string, Uint8Array>;

export async function upload(site: Site, name: string, files: Files): Promise<void> {
  const body = new FormData();
  body.set("name", name);
  for (const [path, bytes] of Object.entries(files))
    body.append("folder", new Blob([Buffer.from(bytes)]), path);
  await (await site.fetch("/api/trpc/files.upload", { method: "POST", body })).text();
}

/** A dashboard with a probe inside it. `watch` says what a job did to its memory and its event loop. */
export async function openProbedSite(bench: Bench, db: Database) {
  const site = await Site.open(bench, db, db.url, { role: "editor", env: PROBE });
  let readings = 0;
  async function read() {
    const line = site.process.prints(new RegExp(`(?<=probe ${++readings} ).*\\n`));
    void site.process.kill("SIGUSR2");
    return readingSchema.parse(JSON.parse(await line));
  }
  async function watch(job: () => Promise<unknown>) {
    const before = await read();
    const ms = await timed(job);
    const { peakBytes, blockedMs } = await read();
    return { megabytes: (peakBytes - before.residentBytes) / 1e6, blockedMs, seconds: ms / 1000 };
  }
  return { site, watch };
}
