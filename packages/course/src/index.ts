export type { Cost, ShownStatus as CourseStatus } from "@dogear/llm";
export { courseKind } from "./actions/course-kind.ts";
export { addWebPage, fetchAgain } from "./actions/edit/add-web-page.ts";
export { bringBack } from "./actions/edit/bring-back.ts";
export { chooseMaterial } from "./actions/edit/choose-material.ts";
export { dismissFindings } from "./actions/edit/dismiss-findings.ts";
export { saveCard } from "./actions/edit/edit-blueprint.ts";
export { publishingView, savePublishing } from "./actions/edit/edit-publishing.ts";
export { restoreFile, versionFile } from "./actions/edit/file-versions.ts";
export { restoreVersion, revertToLastGood } from "./actions/edit/go-back.ts";
export { addImage, listImages } from "./actions/edit/lesson-images.ts";
export { moveSections, movingSchema } from "./actions/edit/move-sections.ts";
export { readAgain } from "./actions/edit/read-again.ts";
export { renameCourse } from "./actions/edit/rename-course.ts";
export { previewRevert, revertCourse, revertInputs } from "./actions/edit/revert-inputs.ts";
export {
  answerQuestions,
  assignFiles,
  chooseOutline,
  deleteDocument,
  saveOutline,
  saveQuiz,
  saveText,
} from "./actions/edit/save-document.ts";
export { answersSchema, sayWhichIsWhich } from "./actions/edit/say-which.ts";
export {
  decideSuggestion,
  lessonsWithSuggestions,
  listSuggestions,
  type SuggestionView,
} from "./actions/edit/suggestions.ts";
export {
  commentTextSchema,
  type Guest,
  guestNameSchema,
  newThreadSchema,
  remarkSchema,
  reply,
  replyAsGuest,
  startGuestThread,
  startThread,
} from "./actions/feedback/add-comments.ts";
export { type Anchor, anchorSchema, type ThreadPlace } from "./actions/feedback/anchors.ts";
export { deleteComment, editComment, resolveThreads } from "./actions/feedback/change-comments.ts";
export {
  feedbackView,
  listTeam,
  type SignOffStanding,
  signOffStanding,
} from "./actions/feedback/feedback-view.ts";
export { type GuestThreadView, listGuestThreads, listThreads } from "./actions/feedback/read-threads.ts";
export {
  askToSignOff,
  signOff,
  signOffRequestSchema,
  withdrawRequest,
  withdrawSignOff,
} from "./actions/feedback/sign-off.ts";
export { forkCourse } from "./actions/history/fork-course.ts";
export { type CourseCheckpoint, courseCheckpoints } from "./actions/history/list-checkpoints.ts";
export {
  previewCourseRestore,
  type RestoreSummary,
  restoreCourse,
} from "./actions/history/restore-course.ts";
export { type CourseModel, modelForCourse } from "./actions/start/choose-models.ts";
export { type CourseRequest, requestSchema } from "./actions/start/proposal.ts";
export { type Quote, type QuoteItem, quoteCourse } from "./actions/start/quote-course.ts";
export { refuseIfRunning, startCourse } from "./actions/start/start-course.ts";
export { type CourseView, courseView } from "./actions/views/course-view.ts";
export { type Coverage, coverageView } from "./actions/views/coverage-view.ts";
export { type DocumentView, documentView, versionText } from "./actions/views/document-view.ts";
export { type FileView, reviewFiles } from "./actions/views/files-view.ts";
export { type FactsView, type FindingView, factsView, fixesFor } from "./actions/views/findings-view.ts";
export { type CourseSummary, listCourses } from "./actions/views/list-courses.ts";
export { type MaterialFile, materialView } from "./actions/views/material-view.ts";
export type { PieceState, PieceView } from "./actions/views/piece-view.ts";
export { type SourceView, sourcePart, sourceView } from "./actions/views/source-view.ts";
export { type Validation, validateCourse, validateLoaded } from "./actions/views/validate-course.ts";
export { verifyCourse } from "./actions/views/verify-course.ts";
export { type CourseUpdate, watchCourse } from "./actions/views/watch-course.ts";
export { importZip } from "./files/import/import-zip.ts";
export { type FolderOptions, openFolder } from "./files/import/open-folder.ts";
export { createSampleCourse } from "./files/import/sample-course.ts";
export { createCourse, type Imported, uploadInto } from "./files/import/upload-course.ts";
export { inspect, isDiskError, writeWhole } from "./files/linked/disk.ts";
export { followCourse } from "./files/linked/follow-course.ts";
export { findLinks, listTooLarge } from "./files/linked/link.ts";
export type { Editor } from "./files/linked/sync-folders.ts";
export { syncFolders } from "./files/linked/sync-folders.ts";
export { listWithheld, purgeWithheld, type WithheldFile } from "./files/privacy/purge.ts";
export { screenCourse } from "./files/privacy/screen-course.ts";
export { retitledFiles, retitledLessons, withoutOldTitle } from "./identity/one-title.ts";
export { guessedTexts } from "./identity/rows.ts";
export type { PlanItem, Verdict } from "./kinds/kind.ts";
export { countKinds, KINDS } from "./kinds/table.ts";
export { isFile, isSimulatedText, isWritten, withoutLabel } from "./model/documents.ts";
export { shownFigures } from "./model/figures.ts";
export { type Course, type CourseRef, findCourse, loadCourse, requireCourse } from "./model/load-course.ts";
export type { PlanChoices } from "./model/order.ts";
export { pairLessons } from "./model/pair-lessons.ts";
export { pairQuizzes } from "./model/pair-quizzes.ts";
export { mayBeNamed, publishingPlace, readPublishing, uncredited } from "./model/publishing.ts";
export { MODEL_STAGES, PARTLY_WRITTEN, PHASES, type Phase, stageOf } from "./model/stages.ts";
export { describeDrift } from "./plan/explain-changes.ts";
export { survey } from "./plan/make-plan.ts";
export { courseWorkflow } from "./write/course-workflow.ts";
