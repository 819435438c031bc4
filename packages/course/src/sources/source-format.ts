export const SOURCE_FORMATS = ["md", "txt", "srt", "vtt", "pdf", "docx"] as const;
export type SourceFormat = (typeof SOURCE_FORMATS)[number];

export function sourceFormat(path: string): SourceFormat | undefined {
  const lower = path.toLowerCase();
  return SOURCE_FORMATS.find((format) => lower.endsWith(`.${format}`));
}
