import { badInput } from "@dogear/errors";
import { LIMITS, megabytes } from "../limits.ts";

export interface SizedFile {
  path: string;
  size: number;
}

interface Priorities {
  /** The course would be written from an old copy of it, or from none. */
  isNeeded(path: string): boolean;
  /** It is in the course already, and does not make way for a newcomer. */
  isStored(path: string): boolean;
}

/** A folder of files smaller than this that is over its limit is more likely the wrong folder than one with media. */
const MEDIA_BYTES = 1024 * 1024;

/** Parts the files that fit Dogear's limits from those that stay where they are: the largest, until the rest fit. */
export function leaveLargest<F extends SizedFile>(
  all: readonly F[],
  where: string,
  { isNeeded, isStored }: Priorities,
): { files: F[]; tooLarge: SizedFile[] } {
  const left = new Set(all.filter(({ size }) => size > LIMITS.fileBytes));
  const needed = [...left].find(({ path }) => isNeeded(path));
  if (needed) {
    throw badInput(
      "file-too-large",
      `${needed.path} is ${megabytes(needed.size)}, and the limit for one file is ${megabytes(LIMITS.fileBytes)}.`,
      "The course cannot do without it. Check that it is the right file, and shorten it.",
    );
  }

  const rest = all.filter((file) => !left.has(file));
  let total = rest.reduce((sum, { size }) => sum + size, 0);
  const rank = ({ path }: SizedFile) => Number(isStored(path));
  const spare = rest.filter(({ path, size }) => size >= MEDIA_BYTES && !isNeeded(path));
  for (const file of spare.reverse().sort((a, b) => rank(a) - rank(b) || b.size - a.size)) {
    if (total <= LIMITS.folderBytes) break;
    left.add(file);
    total -= file.size;
  }
  if (total > LIMITS.folderBytes) {
    throw badInput(
      "folder-too-large",
      `${where} holds more than the limit of ${megabytes(LIMITS.folderBytes)}, in small files alone.`,
      "Check that this is the course's own folder, and name what the course does not need in .dogearignore.",
    );
  }
  return {
    files: all.filter((file) => !left.has(file)),
    tooLarge: all.filter((file) => left.has(file)).map(({ path, size }) => ({ path, size })),
  };
}

const NAMED_AT_MOST = 10;

export function describeTooLarge(files: readonly SizedFile[]): string[] {
  if (files.length === 0) return [];
  const named = files.slice(0, NAMED_AT_MOST).map(({ path, size }) => `${path} (${megabytes(size)})`);
  const more = files.length > named.length ? `, and ${files.length - named.length} more` : "";
  return [
    `Too large to store, so neither exported nor sent to a model: ${named.join(", ")}${more}. Dogear stores up to ${megabytes(LIMITS.fileBytes)} a file and ${megabytes(LIMITS.folderBytes)} in all, and leaves the rest in the folder.`,
  ];
}
