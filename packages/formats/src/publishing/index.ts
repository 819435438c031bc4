export { type Accent, legibleAccent } from "./accent.ts";
export { addressOfLicence, knownCredit } from "./known-credit.ts";
export {
  type Credit,
  NO_PUBLISHING,
  PUBLISHING_PATH,
  type Publishing,
  publishingSchema,
} from "./publishing.ts";
export { looksLikePublishing, parsePublishing, writePublishing } from "./publishing-file.ts";
