import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { root } from "../bootstrap/run.js";

const entrySchema = z.object({
  version: z.string().optional(),
  license: z.string().optional(),
  dev: z.boolean().optional(),
  devOptional: z.boolean().optional(),
  optional: z.boolean().optional(),
  link: z.boolean().optional(),
});
const lockSchema = z.object({ packages: z.record(z.string(), entrySchema) });

const OPENING = "Dogear's package includes code from the libraries below.\n";
/** PDFium's package leaves out the licences of the libraries that are compiled into it. */
const WITHIN_PDFIUM = new URL("./within-pdfium.txt", import.meta.url);

async function licenceIn(folder: string): Promise<string> {
  const names = (await readdir(folder, { withFileTypes: true }))
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map(({ name }) => name);
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
  return texts.join("\n").trim();
}

/** The package holds its libraries' code, so it carries their licences: those of all that it may hold. */
export async function writeNotices(file: string): Promise<void> {
  const { packages } = lockSchema.parse(JSON.parse(await readFile(join(root, "package-lock.json"), "utf8")));
  const byText = new Map<string, string[]>();
  for (const [path, { version, license, dev, devOptional, optional, link }] of Object.entries(packages)) {
    const [, name] = /.*node_modules\/(.+)/.exec(path) ?? [];
    if (!name || dev || devOptional || optional || link || !existsSync(join(root, path))) continue;
    const text = await licenceIn(join(root, path));
    byText.set(text, [...(byText.get(text) ?? []), `${name} ${version} (${license ?? "see below"})`]);
  }
  const sections = [...byText].map(([text, names]) => `${names.join("\n")}\n\n${text}\n`);
  sections.push(await readFile(WITHIN_PDFIUM, "utf8"));
  await writeFile(file, [OPENING, ...sections].join(`\n${"-".repeat(80)}\n\n`));
}
