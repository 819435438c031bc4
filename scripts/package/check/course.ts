import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { courseFiles } from "@dogear/testing/course-files";
import { docx, paragraph, pdf } from "@dogear/testing/source-files";
import { z } from "zod";
import type { Consumer } from "./consumer.ts";

export const COURSE = {
  ...courseFiles([2]),
  "sources/flour.pdf": pdf(["Strong flour takes more water."]),
  "sources/salt.docx": docx(paragraph("Salt slows the yeast.")),
  "sources/damaged.pdf": "%PDF-1.4",
};

const courseSchema = z.object({ status: z.string(), warnings: z.array(z.string()) });

/** Only the parser's thread can tell the damaged source from the others. */
export function requireSourcesRead(warnings: string[]): void {
  assert.deepEqual(
    warnings.flatMap((warning) => /sources\/\S+/.exec(warning) ?? []),
    ["sources/damaged.pdf"],
  );
}

export async function checkGenerate(consumer: Consumer): Promise<string> {
  const folder = join(consumer.home, "bread");
  const course = courseSchema.parse(
    JSON.parse(await consumer.dogear(["generate", folder, "--yes", "--json"])),
  );
  assert.equal(course.status, "completed");
  requireSourcesRead(course.warnings);
  assert.equal((await readdir(join(folder, "lessons"))).length, 2);
  return "2 lessons, from a PDF and a Word file";
}
