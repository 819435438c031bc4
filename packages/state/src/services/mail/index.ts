export { mailSettings } from "../../env.ts";
export { mailLink } from "./link-mail.ts";
export { mailOutbox } from "./mail-outbox.ts";
export type { Letter } from "./smtp.ts";
export { readUndelivered } from "./undelivered.ts";
