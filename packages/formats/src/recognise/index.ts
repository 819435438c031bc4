export {
  checksumOf,
  type ExportedAs,
  type ExportRecord,
  findRecord,
  parseRecord,
  RECORD_PATH,
} from "./export-record.ts";
export { isEmptyFile } from "./file-clues.ts";
export { isHiddenPath, isIgnoredPath, isIgnoreFile, isTextPath } from "./ignored-path.ts";
export { listFromFiles, looksLikeLessonFile } from "./list-from-files.ts";
export { matchAssessments } from "./match-assessments.ts";
export { INPUT_PATHS, isNamedAs, pickFile } from "./pick-file.ts";
export {
  describePrivate,
  IgnoreRules,
  isBackup,
  isLessonPicture,
  PRIVATE_REASONS,
  type PrivateFile,
  type PrivateReason,
} from "./private-files.ts";
export { type Choices, type CourseReading, readCourse } from "./read-course.ts";
export { type FolderState, isStatePath, readStateFiles } from "./state-files.ts";
export { SMALL_WORDS } from "./title-index.ts";
