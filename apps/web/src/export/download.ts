import { FILE_TYPES, type FileFormat } from "@dogear/course/export-formats";
import { z } from "zod";
import { saveFile } from "@/ui/save-file.ts";

const refusal = z.object({ error: z.object({ message: z.string(), hint: z.string() }) });

/** Fetched first, and not simply linked to, so that a refusal is shown in the dialog rather than saved as the file. */
export async function download(slug: string, format: FileFormat): Promise<void> {
  const response = await fetch(`/api/v1/courses/${encodeURIComponent(slug)}/export?format=${format}`).catch(
    () => {
      throw new Error("Dogear could not be reached.");
    },
  );
  if (response.status === 401) throw new Error("You are no longer signed in. Reload the page to sign in.");
  if (!response.ok) {
    const error = refusal.safeParse(await response.json().catch(() => undefined)).data?.error;
    throw new Error(error ? `${error.message} ${error.hint}` : `The export failed (${response.status}).`);
  }
  const contents = await response.blob().catch(() => {
    throw new Error("The download broke off, so nothing was saved. Try again.");
  });
  saveFile(`${slug}${FILE_TYPES[format].ending}`, contents);
}
