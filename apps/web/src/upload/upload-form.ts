import type { BriefForm } from "@dogear/api";
import type { PickedFile, UploadKind } from "./picked-files.ts";

interface Upload extends Partial<Record<UploadKind, PickedFile[]>> {
  /** The course to add to. Without it, a new one is made. */
  slug?: string;
  name?: string | undefined;
  brief?: BriefForm | undefined;
}

export function uploadForm({ slug, name, brief, ...files }: Upload): FormData {
  const form = new FormData();
  if (slug) form.set("slug", slug);
  if (name) form.set("name", name);
  if (brief) form.set("brief", JSON.stringify(brief));
  for (const kind of ["material", "folder"] as const) {
    for (const { path, file } of files[kind] ?? []) form.append(kind, file, path);
  }
  return form;
}
