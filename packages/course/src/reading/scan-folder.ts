import type { CourseFile } from "./course-reading.ts";
import { type Listing, listFolder } from "./list-folder.ts";

export type { CourseFile };

const FILES_AT_ONCE = 16;

/** Every file that may be taken from a course folder, sorted by path. Nothing is read until all sizes are known. */
export async function scanFolder(root: string): Promise<{ files: CourseFile[]; listing: Listing }> {
  const listing = await listFolder(root);
  const files: CourseFile[] = [];
  for (let from = 0; from < listing.files.length; from += FILES_AT_ONCE) {
    const read = await Promise.all(
      listing.files.slice(from, from + FILES_AT_ONCE).map((file) => file.read()),
    );
    files.push(...read.filter((file) => file !== undefined));
  }
  return { files, listing };
}
