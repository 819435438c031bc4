/** Thrown where a file's layout allows no safe way to make an edit. Never shown: `editCurriculum` explains it. */
export class Unsupported extends Error {}

export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Unsupported(`No ${what}`);
  return value;
}
