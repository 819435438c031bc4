export { Command, type Outcome } from "./command.ts";
export { Installation } from "./installation.ts";
