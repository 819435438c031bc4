export type { Cost, ShownStatus as CourseStatus } from "@dogear/llm";
export { type Quiz, quizSchema } from "./assessments/quiz.ts";
export { BRIEF_SECTIONS, type BriefSection } from "./brief/brief.ts";
export { type CourseRef, findCourse, requireCourse } from "./course/load-course.ts";
export { PHASES, type Phase, stageOf } from "./course/stages.ts";
export { courseKind } from "./course-kind.ts";
export { type OutlineEdit, outlineEditSchema } from "./curriculum/edit/outline-edit.ts";
export { bringBack } from "./editing/bring-back.ts";
export { restoreFile, versionFile } from "./editing/file-versions.ts";
export { restoreVersion, revertToLastGood } from "./editing/go-back.ts";
export { renameCourse } from "./editing/rename-course.ts";
export { previewRevert, revertCourse, revertInputs } from "./editing/revert-inputs.ts";
export {
  answerQuestions,
  assignFiles,
  deleteDocument,
  saveOutline,
  saveQuiz,
  saveText,
} from "./editing/save-document.ts";
export { answersSchema, sayWhichIsWhich } from "./editing/say-which.ts";
export { followCourse } from "./folder/follow-course.ts";
export { listTooLarge } from "./folder/large-files.ts";
export { findLinks } from "./folder/link.ts";
export { type FolderOptions, openFolder } from "./folder/open-folder.ts";
export type { Editor } from "./folder/sync-folders.ts";
export { syncFolders } from "./folder/sync-folders.ts";
export { forkCourse } from "./history/fork-course.ts";
export {
  type CourseCheckpoint,
  courseCheckpoints,
} from "./history/list-checkpoints.ts";
export { previewCourseRestore, type RestoreSummary, restoreCourse } from "./history/restore-course.ts";
export { verifyCourse } from "./history/verify-course.ts";
export { chooseMaterial } from "./intake/choose-material.ts";
export { importZip } from "./intake/import-zip.ts";
export { createCourse, type Imported, uploadInto } from "./intake/upload-course.ts";
export { countKinds } from "./kinds/table.ts";
export { LIMITS } from "./limits.ts";
export { type CourseUpdate, watchCourse } from "./live/watch-course.ts";
export { describeDrift } from "./plan/describe-drift.ts";
export type { PlanChoices, Verdict } from "./plan/plan.ts";
export { listWithheld, purgeWithheld, type WithheldFile } from "./privacy/purge.ts";
export { type Validation, validateCourse } from "./quality/validate-course.ts";
export type { Choices, CourseFile } from "./reading/course-reading.ts";
export { modelForCourse } from "./runs/model-for-course.ts";
export { type CourseRequest, requestSchema } from "./runs/proposal.ts";
export { type Quote, type QuoteItem, quoteCourse } from "./runs/quote-course.ts";
export { refuseIfRunning, startCourse } from "./runs/start-course.ts";
export { createSampleCourse } from "./sample/sample-course.ts";
export { decodeText } from "./text/decode-text.ts";
export { editedLines } from "./text/undo-some.ts";
export type { UploadedFile } from "./upload/uploaded-file.ts";
export { type CourseView, courseView } from "./views/course-view.ts";
export { type DocumentView, documentView, versionText } from "./views/document-view.ts";
export { type FileView, reviewFiles } from "./views/files-view.ts";
export { type CourseSummary, listCourses } from "./views/list-courses.ts";
export { type MaterialFile, materialView } from "./views/material-view.ts";
export type { PieceState, PieceView } from "./views/piece-view.ts";
export { courseWorkflow } from "./workflow/course-workflow.ts";
