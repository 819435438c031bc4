export { BRIEF_SECTIONS, type Brief, type CourseSetting } from "./brief.ts";
export { parseBrief } from "./parse-brief.ts";
export { sizeIn, sizeInBrief } from "./stated-size.ts";
export { type BriefForm, type Found, fillBrief, renderBrief, retitleBrief } from "./write-brief.ts";
