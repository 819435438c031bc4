import type { BriefForm } from "@dogear/api";
import { LIMITS, megabytes } from "@dogear/formats/limits";
import { isIgnoredPath, whyNotMaterial } from "@dogear/formats/upload-rules";

/** Loose material for the model to read, or a whole course folder. These are also the form's field names. */
export type UploadKind = "material" | "folder";

export interface PickedFile {
  /** Inside the upload, with "/". */
  path: string;
  file: File;
}

export function fromInput(files: Iterable<File>): PickedFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file })).filter(
    ({ path }) => !isIgnoredPath(path),
  );
}

/** It must be called during the drop: a browser empties the list as soon as the event is over. */
export async function fromDrop({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return fromInput(files);
  const found: PickedFile[] = [];
  for (const entry of entries) await collect(entry, found);
  return found;
}

async function collect(entry: FileSystemEntry, found: PickedFile[]): Promise<void> {
  // One file over the limit is enough for a refusal, so a whole disk dropped by mistake is not walked.
  if (isIgnoredPath(entry.name) || found.length > LIMITS.files) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = () =>
    new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) await collect(child, found);
  }
}

/** A file picked again replaces its earlier self. */
export function mergePicked(earlier: PickedFile[], added: PickedFile[]): PickedFile[] {
  return [...new Map([...earlier, ...added].map((picked) => [picked.path, picked])).values()];
}

export function totalBytes(files: PickedFile[]): number {
  return files.reduce((sum, { file }) => sum + file.size, 0);
}

/** Only a zip that is not inside a folder is unpacked. */
function isZip({ path }: PickedFile): boolean {
  return /^[^/]*\.zip$/i.test(path);
}

/** It is not sent, and the rest goes on without it. */
export function isTooLarge(picked: PickedFile): boolean {
  return !isZip(picked) && picked.file.size > LIMITS.fileBytes;
}

/** Of a file that is uploaded as material, and will only be kept. */
export function whyOnlyKept(picked: PickedFile): string | undefined {
  const why = isZip(picked) || isTooLarge(picked) ? undefined : whyNotMaterial(picked.path);
  return why && `Kept with the course, but not sent to the model: ${why.cause}. ${why.nextMove}`;
}

/** Why the server would turn these files away, known before any is sent. It checks what is inside a zip itself. */
export function refusalOf(files: PickedFile[]): string | undefined {
  if (files.length > LIMITS.files)
    return `That is more than the limit of ${LIMITS.files.toLocaleString("en")} files. Check that it is the course's own folder.`;
  const total = totalBytes(files.filter((picked) => !isTooLarge(picked)));
  return total > LIMITS.uploadBytes
    ? `That is ${megabytes(total)} in all, and the limit is ${megabytes(LIMITS.uploadBytes)}. Leave out what the course does not need.`
    : undefined;
}

export function whyNotSend(files: PickedFile[]): string | undefined {
  return files.length === 0 ? "Choose something to upload first." : refusalOf(files);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024 * 1024) return `${Math.ceil(bytes / 1024)} KB`;
  return `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}

interface Upload extends Partial<Record<UploadKind, PickedFile[]>> {
  /** The course to add to. Without it, a new one is made. */
  slug?: string;
  name?: string | undefined;
  brief?: BriefForm | undefined;
  /** The paths of material to be replaced. Of any other two files with one name, both are kept. */
  replace?: string[];
}

export function uploadForm({ slug, name, brief, replace, ...files }: Upload): FormData {
  const form = new FormData();
  if (slug) form.set("slug", slug);
  if (name) form.set("name", name);
  if (brief) form.set("brief", JSON.stringify(brief));
  if (replace) form.set("replace", JSON.stringify(replace));
  const tooLarge: { kind: UploadKind; path: string; size: number }[] = [];
  for (const kind of ["material", "folder"] as const) {
    for (const picked of files[kind] ?? []) {
      if (isTooLarge(picked)) tooLarge.push({ kind, path: picked.path, size: picked.file.size });
      else form.append(kind, picked.file, picked.path);
    }
  }
  form.set("tooLarge", JSON.stringify(tooLarge));
  return form;
}
