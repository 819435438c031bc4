const MEGABYTE = 1024 * 1024;

/** All far above real use. They exist so that a wrong folder is refused at once, not after minutes. */
export const LIMITS = {
  lessons: 2_000,
  /** A larger course is written without a blueprint, whose calls follow one another and would take hours. */
  blueprintLessons: 300,
  files: 20_000,
  fileBytes: 50 * MEGABYTE,
  /** Of an image that is added in the editor. */
  imageBytes: 10 * MEGABYTE,
  /** Of a document that is saved in the dashboard, as JSON: 5,000,000 characters of any script. */
  savedBytes: 16 * MEGABYTE,
  folderBytes: 500 * MEGABYTE,
  /** Of one upload as it is sent. A zip may hold files that are too large to be stored. */
  uploadBytes: 4096 * MEGABYTE,
  /** What one Office, OpenDocument or EPUB file unpacks to, without its sound and video. */
  documentBytes: 200 * MEGABYTE,
  /** Of that, its XML. */
  documentTextBytes: 50 * MEGABYTE,
  /** Characters of one YAML file: 2,000 lessons at 2,500 each. */
  yamlLength: 5_000_000,
  yamlLines: 100_000,
  /** Values in one YAML file, counted after its aliases are expanded. */
  yamlValues: 500_000,
  yamlDepth: 64,
} as const;

export const MAX_CONCURRENCY = 500;
export const MAX_REVISIONS = 10;
export const MAX_STUDENTS = 5;
export const MAX_SITTINGS = 3;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
