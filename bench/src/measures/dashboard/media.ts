import assert from "node:assert/strict";
import { hash, randomBytes } from "node:crypto";
import type { Database } from "@dogear/db";
import { unzipSync, zipSync } from "fflate";
import type { Bench } from "../../harness/bench.ts";
import { defineMeasure } from "../../harness/measure.ts";
import { figure } from "../../harness/statistics.ts";
import { courseFiles } from "./courses.ts";
import { type Files, openProbedSite, upload } from "./probed-site.ts";
import type { Site } from "./site.ts";

const CLIPS = 9;
const CLIP_BYTES = 45 * 1024 * 1024;

function checksums(files: Files): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, hash("sha256", bytes)]));
}

async function exportZip(site: Site, slug: string): Promise<Uint8Array> {
  return new Uint8Array(await (await site.fetch(`/api/v1/courses/${slug}/export?format=zip`)).arrayBuffer());
}

/** Does a job on a dashboard of its own, which has done it before only for a course with no media. */
async function watched(bench: Bench, db: Database, small: Files, job: (site: Site) => Promise<unknown>) {
  const { site, watch } = await openProbedSite(bench, db);
  await upload(site, "small", small);
  await exportZip(site, "small");
  const cost = await watch(() => job(site));
  await site.close();
  return cost;
}

export const media = defineMeasure({
  name: "media",
  title: "A course with 405 MB of clips",
  targets: [
    { name: "upload-megabytes", label: "memory that its upload adds", unit: "MB", atMost: 300 },
    {
      name: "upload-blocked-ms",
      label: "longest block of the event loop in its upload",
      unit: "ms",
      atMost: 250,
    },
    { name: "export-megabytes", label: "memory that its zip export adds", unit: "MB", atMost: 300 },
    {
      name: "export-blocked-ms",
      label: "longest block of the event loop in its export",
      unit: "ms",
      atMost: 250,
    },
  ],

  async run(bench) {
    const db = await bench.database();
    const small: Files = Object.fromEntries(courseFiles(22).map(({ path, bytes }) => [path, bytes]));
    const clips = Array.from({ length: CLIPS }, (_, index) => [
      `media/clip-${index + 1}.mp4`,
      randomBytes(CLIP_BYTES),
    ]);
    const files: Files = { ...small, ...Object.fromEntries(clips) };
    const zip = zipSync(files, { level: 1 });

    const zipped = await watched(bench, db, small, (site) => upload(site, "zipped", { "course.zip": zip }));
    const loose = await watched(bench, db, small, (site) => upload(site, "loose", files));
    const exports = [];
    for (const slug of ["zipped", "loose"]) {
      let bytes: Uint8Array = new Uint8Array();
      exports.push(
        await watched(bench, db, small, async (site) => {
          bytes = await exportZip(site, slug);
        }),
      );
      assert.deepEqual(
        checksums(unzipSync(bytes, { filter: ({ name }) => name in files })),
        checksums(files),
      );
    }

    const both = (key: keyof typeof zipped) =>
      `as a zip ${figure(zipped[key])}, as a folder ${figure(loose[key])}`;
    const worst = (runs: (typeof zipped)[], key: keyof typeof zipped) =>
      Math.max(...runs.map((run) => run[key]));
    const uploads = [zipped, loose];
    return {
      "upload-megabytes": { value: worst(uploads, "megabytes"), beside: `MB: ${both("megabytes")}` },
      "upload-blocked-ms": {
        value: worst(uploads, "blockedMs"),
        beside: `seconds in all: ${both("seconds")}`,
      },
      "export-megabytes": { value: worst(exports, "megabytes"), beside: "the larger of two exports" },
      "export-blocked-ms": {
        value: worst(exports, "blockedMs"),
        beside: `${figure(worst(exports, "seconds"))} s in all`,
      },
    };
  },
});
