import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { truncate } from "node:fs/promises";
import { join } from "node:path";
import { courseFiles } from "@dogear/testing/course-files";
import { defineMeasure } from "../harness/measure.ts";
import { interleave, timed } from "../harness/rounds.ts";
import { figure, median } from "../harness/statistics.ts";
import { USUAL_COURSE } from "../workloads/studio.ts";

const MEGABYTE = 1024 * 1024;
const [CLIPS, CLIP_MEGABYTES, VIDEO_MEGABYTES] = [9, 45, 2048];
const TRIES_PER_ROUND = 3;

/** Has each command say the most memory that it held. On Linux, `maxRSS` begins at that of the process that spawned it. */
const REPORT_PEAK = `import { readFileSync } from "node:fs";
  process.on("exit", () => console.error(process.platform === "linux"
    ? readFileSync("/proc/self/status", "utf8")
    : "VmHWM: " + process.resourceUsage().maxRSS + " kB"));`;

export const statusWithMedia = defineMeasure({
  name: "status-media",
  title: `dogear status on a folder with ${CLIPS * CLIP_MEGABYTES} MB of clips and a 2 GB video`,
  targets: [
    {
      name: "status-media-time",
      label: "time, against the same folder without them",
      unit: "×",
      atMost: 1.5,
    },
    { name: "status-media-memory", label: "peak memory, likewise", unit: "×", atMost: 1.5 },
  ],

  async run(bench) {
    const db = await bench.database();
    const preload = `--import=data:text/javascript;base64,${Buffer.from(REPORT_PEAK).toString("base64")}`;
    const dogear = bench.installation(db.url, { NODE_OPTIONS: preload });
    const files = courseFiles(USUAL_COURSE);
    for (let clip = 1; clip <= CLIPS; clip++)
      await dogear.writeFolder("media", { [`clips/${clip}.mp4`]: randomBytes(CLIP_MEGABYTES * MEGABYTE) });
    await truncate(
      join(await dogear.writeFolder("media", { "talk.mp4": "" }), "talk.mp4"),
      VIDEO_MEGABYTES * MEGABYTE,
    );
    const folders = {
      small: await dogear.importFolder("small", files),
      media: await dogear.importFolder("media", files),
    };
    assert.equal(await db.prisma.revision.count({ where: { path: { startsWith: "clips/" } } }), CLIPS);

    const peaks: Record<keyof typeof folders, number[]> = { small: [], media: [] };
    async function ask(name: keyof typeof folders): Promise<void> {
      const { stdout, stderr } = await dogear.run("status", folders[name]);
      assert.match(stdout, /0 of 22|0\/22/);
      assert.equal(stderr.includes("talk.mp4 (2048 MB)"), name === "media");
      peaks[name].push(Number(/VmHWM:\s*(\d+) kB/.exec(stderr)?.[1] ?? assert.fail(stderr)) / 1024);
    }
    const times = await interleave(bench.rounds * TRIES_PER_ROUND, ["small", "media"], (name) =>
      timed(() => ask(name)),
    );

    const compare = (small: number[], media: number[], unit: string) => ({
      value: median(media) / median(small),
      beside: `${unit}: with media ${figure(median(media))}, without ${figure(median(small))}`,
    });
    return {
      "status-media-time": compare(times("small"), times("media"), "ms"),
      "status-media-memory": compare(peaks.small, peaks.media, "MB"),
    };
  },
});
