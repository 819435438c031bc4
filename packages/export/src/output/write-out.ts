import { readFile, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { inspect, isDiskError, writeWhole } from "@dogear/course";
import { makeFolder } from "@dogear/db/make-folder";
import { badInput, codeOf, listBriefly } from "@dogear/errors";
import { parseRecord, RECORD_PATH } from "@dogear/formats/recognise";
import { sameBytes, sha256OfStream } from "@dogear/state";
import type { ExportedFile } from "./zip.ts";

/** Writes one file, by rename. A different one that is there already is replaced only with `force`. */
export function writeFile(out: string, open: ExportedFile["open"], force: boolean): Promise<void> {
  const [root, name] = [dirname(out), basename(out)];
  return explained(out, async () => {
    const found = await inspect(root, name);
    if (found.kind === "foreign" || /[/\\]$/.test(out)) {
      const hint = "Give --out the name of the file to write.";
      throw badInput("export-would-overwrite", `${out} is a folder or a link, not a file.`, hint);
    }
    if (found.kind === "file" && !force && !sameBytes(found.sha256, await sha256OfStream(open()))) {
      const hint = "Give --out another name, or add --force to replace it.";
      throw badInput("export-would-overwrite", `There is already a different file at ${out}.`, hint);
    }
    makeFolder(root);
    await writeWhole(root, name, open());
  });
}

/** Writes all of the files or, if that would replace a different one without `force`, none. Resolves to how many. */
export function writeFolder(root: string, files: ExportedFile[], force: boolean): Promise<number> {
  return explained(root, async () => {
    makeFolder(root);
    const outdated = await leftByEarlierExport(root, new Set(files.map(({ path }) => path)));
    const different = [...outdated];
    const toWrite: ExportedFile[] = [];
    for (const file of files) {
      const found = await inspect(root, file.path);
      if (found.kind === "foreign") {
        const message = `A folder or a link is in the way of ${file.path} in ${root}.`;
        throw badInput("export-would-overwrite", message, "Export to a new or empty folder.");
      }
      if (found.kind === "file" && sameBytes(found.sha256, await sha256OfStream(file.open()))) continue;
      if (found.kind === "file" && file.path !== RECORD_PATH) different.push(file.path);
      toWrite.push(file);
    }
    if (different.length > 0 && !force) {
      throw badInput(
        "export-would-overwrite",
        `${root} already has files that differ from the course's: ${listBriefly(different)}.`,
        "Export to a new or empty folder, or add --force to replace them.",
      );
    }

    for (const path of outdated) await rm(join(root, path), { force: true });
    for (const { path, open } of toWrite) await writeWhole(root, path, open());
    return files.length;
  });
}

/** Untouched files of an earlier export that the course no longer has. A renamed lesson must not be there twice. */
async function leftByEarlierExport(root: string, wanted: ReadonlySet<string>): Promise<string[]> {
  if ((await inspect(root, RECORD_PATH)).kind !== "file") return [];
  const earlier = parseRecord(await readFile(join(root, RECORD_PATH)));
  const left: string[] = [];
  for (const { path, sha256 } of earlier?.files ?? []) {
    const found = wanted.has(path) ? undefined : await inspect(root, path);
    if (found?.kind === "file" && sameBytes(found.sha256, Buffer.from(sha256, "hex"))) left.push(path);
  }
  return left;
}

async function explained<T>(out: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (error) {
    if (!isDiskError(error)) throw error;
    throw badInput(
      "cannot-write",
      `${out} cannot be written to (${codeOf(error)}).`,
      "Give --out a place that you can write to, and that has room.",
    );
  }
}
