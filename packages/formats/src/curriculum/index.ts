export { type Curriculum, inModule, type LessonEntry, type Module, textsIn } from "./curriculum.ts";
export { draftSchema, draftShape } from "./draft-schema.ts";
export { parseCurriculum } from "./parse-curriculum.ts";
export { lessonPath, OUTLINE_PATH, PROJECT_PATH, quizPath } from "./paths.ts";
export { type CurriculumDraft, renderCurriculum, renderOutline } from "./render-curriculum.ts";
export { retitleCurriculum } from "./retitle-curriculum.ts";
