// An entry of its own, so that the command line can list the formats without loading a course.

/** Those that are one file, and so can be downloaded. */
export const FILE_FORMATS = ["zip", "html", "scorm", "imscc", "epub", "docx"] as const;
export const EXPORT_FORMATS = ["folder", ...FILE_FORMATS] as const;

export type FileFormat = (typeof FILE_FORMATS)[number];
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export const FILE_TYPES: Record<FileFormat, { ending: string; mediaType: string }> = {
  zip: { ending: ".zip", mediaType: "application/zip" },
  html: { ending: ".html", mediaType: "text/html; charset=utf-8" },
  scorm: { ending: "-scorm.zip", mediaType: "application/zip" },
  imscc: { ending: ".imscc", mediaType: "application/vnd.ims.imsccv1p1" },
  epub: { ending: ".epub", mediaType: "application/epub+zip" },
  docx: {
    ending: ".docx",
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  },
};

/** The format that a path's ending asks for. */
export function formatOfPath(path: string): ExportFormat {
  const named = (format: FileFormat) => path.toLowerCase().endsWith(FILE_TYPES[format].ending);
  return FILE_FORMATS.findLast(named) ?? "folder";
}
