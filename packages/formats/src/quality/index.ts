export { checkLesson, compareChecks, type LessonCheck } from "./check-lesson.ts";
export { languageOf } from "./language.ts";
