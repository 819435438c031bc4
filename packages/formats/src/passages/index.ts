export {
  followPassage,
  LONGEST_PASSAGE,
  locatePassage,
  type Mark,
  markPassage,
  type Passage,
  passageAt,
} from "./passage.ts";
export { followQuestion, markQuestion } from "./question.ts";
