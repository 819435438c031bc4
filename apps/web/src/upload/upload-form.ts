import type { BriefForm } from "@dogear/api";
import { isTooLarge, type PickedFile, type UploadKind } from "./picked-files.ts";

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
