import assert from "node:assert/strict";
import type { Database } from "@dogear/db";
import { listDocuments, readContent } from "@dogear/state";
import { defineMeasure } from "../../harness/measure.ts";
import { interleave } from "../../harness/rounds.ts";
import { figure, median } from "../../harness/statistics.ts";
import { factOn, longDeck, longPdf } from "../../workloads/long-sources.ts";
import { openProbedSite, upload } from "./probed-site.ts";

const SOURCES = {
  "short-pdf": { path: "book.pdf", part: "page", count: 300, make: longPdf },
  "long-pdf": { path: "book.pdf", part: "page", count: 3_000, make: longPdf },
  "short-deck": { path: "talk.pptx", part: "slide", count: 50, make: longDeck },
  "long-deck": { path: "talk.pptx", part: "slide", count: 500, make: longDeck },
};
type Name = keyof typeof SOURCES;

async function checkStored(db: Database, slug: string, { part, count }: (typeof SOURCES)[Name]) {
  const { id } = await db.prisma.workspace.findFirstOrThrow({ where: { slug } });
  const stored = (await listDocuments(db.prisma, id)).find(({ kind }) => kind === "source-text");
  const text = Buffer.from(
    await readContent(db.prisma, stored ?? assert.fail(`${slug} has no text`)),
  ).toString();
  const parts = text.split(new RegExp(`^<!-- ${part} \\d+ -->$`, "m")).slice(1);
  assert.equal(parts.length, count);
  for (const [index, each] of parts.entries()) assert.ok(each.includes(factOn(index + 1)), each);
  assert.ok(!text.includes("The Long Book"));
}

export const parsing = defineMeasure({
  name: "parsing",
  title: "Uploading a long source",
  targets: [
    {
      name: "pdf-growth",
      label: "time for a 3,000-page PDF, over that for 300 pages",
      unit: "×",
      atMost: 12.5,
    },
    {
      name: "deck-growth",
      label: "time for a 500-slide deck, over that for 50 slides",
      unit: "×",
      atMost: 12.5,
    },
    { name: "parsing-blocked-ms", label: "longest block of the event loop", unit: "ms", atMost: 250 },
  ],

  async run(bench) {
    const db = await bench.database();
    const { site, watch } = await openProbedSite(bench, db);
    await upload(site, "warm", { "sources/book.pdf": longPdf(20), "sources/talk.pptx": longDeck(20) });

    const names = Object.keys(SOURCES) as Name[];
    const blocks = new Map<Name, number>();
    let courses = 0;
    const seconds = await interleave(bench.rounds, names, async (name) => {
      const source = SOURCES[name];
      const slug = `${name}-${++courses}`;
      const files = { [`sources/${source.path}`]: source.make(source.count) };
      const { seconds, blockedMs } = await watch(() => upload(site, slug, files));
      await checkStored(db, slug, source);
      blocks.set(name, Math.max(blockedMs, blocks.get(name) ?? 0));
      return seconds;
    });

    const growth = (short: number[], long: number[]) => ({
      value: median(long.map((each, round) => each / (short[round] ?? Number.NaN))),
      beside: `seconds: ${figure(median(long))} and ${figure(median(short))}`,
    });
    return {
      "pdf-growth": growth(seconds("short-pdf"), seconds("long-pdf")),
      "deck-growth": growth(seconds("short-deck"), seconds("long-deck")),
      "parsing-blocked-ms": {
        value: Math.max(...blocks.values()),
        beside: `ms: ${names.map((name) => `${SOURCES[name].count} ${SOURCES[name].part}s ${figure(blocks.get(name) ?? 0)}`).join(", ")}`,
      },
    };
  },
});
