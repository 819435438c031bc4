import type { CourseFile } from "../archive/course-file.ts";
import { LIMITS } from "../limits.ts";
import { type Extracted, parseInThread, tooLarge, unreadable } from "./parse-in-thread.ts";

const RUN_OCR = "Run it through text recognition (OCR), or add its text as a .txt or .docx file.";

export async function pdfText({ path, bytes }: CourseFile): Promise<Extracted> {
  const parsed = await parseInThread("pdf", bytes);
  switch (parsed.outcome) {
    case "locked":
      return unreadable(
        path,
        "it is protected by a password",
        "Save a copy without the password, and add that.",
      );
    case "damaged":
      return unreadable(
        path,
        "it is damaged, or not a PDF",
        "Export it as a PDF again, and add the new copy.",
      );
    case "too-large":
      return tooLarge(path);
    case "read":
      return fromPages(path, parsed.parts);
  }
}

function fromPages(path: string, all: string[]): Extracted {
  if (all.reduce((sum, page) => sum + page.length, 0) > LIMITS.fileBytes) return tooLarge(path);
  const pages = all.filter((page) => /\p{L}/u.test(page));
  if (pages.length === 0) return unreadable(path, "it has no text, so it is probably a scan", RUN_OCR);
  const text = pages.map((page) => page.trim()).join("\n\n");
  // Any book has a few pages that are blank or only a picture.
  if (pages.length * 2 >= all.length) return { text };
  const cause = `${all.length - pages.length} of its ${all.length} pages have no text, so they are probably scans`;
  return { text, warning: `${path} was used only in part: ${cause}. ${RUN_OCR}` };
}
