import { execFile } from "node:child_process";
import { readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { prepareExport, saveExport } from "@dogear/export";
import { strFromU8, unzipSync } from "fflate";
import type { TestCourse } from "./test-course.ts";

const run = promisify(execFile);

export async function exported(course: TestCourse, format, language?: string) {
  await course.sync();
  const prepared = await prepareExport(course.studio.db, course.ref, { format, language });
  return { ...prepared.review, bytes: await buffer(prepared.build()) };
}

export async function exportTo(course: TestCourse, format, name: string, force = false): Promise<string> {
  await course.sync();
  const out = join(course.studio.home, name);
  await saveExport(await prepareExport(course.studio.db, course.ref, { format }), { format, out, force });
  return out;
}

export function textsIn(zip: Uint8Array): Record<string, string> {
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]));
}

/** What epubcheck has to say of a book, warnings included. */
export async function epubcheck(bytes: Uint8Array, folder: string): Promise<string[]> {
  const [book, report] = [join(folder, "book.epub"), join(folder, "report.json")];
  await writeFile(book, bytes);
  // Debian's is a link to the jar, which only a kernel that was told about jars can start.
  const program = await realpath((await run("sh", ["-c", "command -v epubcheck"])).stdout.trim());
  const java = program.endsWith(".jar")
    ? ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar"]
    : [];
  const [command, ...args] = [...java, program, book, "--json", report];
  await run(command, args).catch(() => {});
  return JSON.parse(await readFile(report, "utf8")).messages.map(
    ({ ID, message, locations }) =>
      `${ID} ${message} ${locations.map(({ path, line }) => `${path}:${line}`)}`,
  );
}
