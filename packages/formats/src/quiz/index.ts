export { editQuiz } from "./edit-quiz.ts";
export type { QuizQuestion } from "./question.ts";
export { parseQuiz, type Quiz, quizSchema, renderQuiz } from "./quiz.ts";
export { readQuiz, unmarkableLines } from "./read-quiz.ts";
export { spreadAnswers } from "./spread-answers.ts";
export { quizShape, writtenQuiz } from "./written-quiz.ts";
