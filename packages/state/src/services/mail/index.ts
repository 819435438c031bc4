export { mailSettings } from "../../env.ts";
export { mailLink } from "./link-mail.ts";
export { mailOutbox, readUndelivered } from "./mail-outbox.ts";
export type { Letter } from "./smtp.ts";
