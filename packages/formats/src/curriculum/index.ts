export { type OutlineChoice, OutlineQuestion } from "./choose-outline.ts";
export { type Curriculum, inModule, type LessonEntry, type Module, textsIn } from "./curriculum.ts";
export { draftSchema, draftShape } from "./draft-schema.ts";
export { parseCurriculum } from "./parse-curriculum.ts";
export { CONTENTS_PATH, lessonPath, PROJECT_PATH, quizPath } from "./paths.ts";
export { type CurriculumDraft, renderContents, renderCurriculum } from "./render-curriculum.ts";
export { retitleCurriculum } from "./retitle-curriculum.ts";
