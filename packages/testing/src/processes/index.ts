export { Command, forLoopback, type Outcome } from "./command.ts";
export { Installation } from "./installation.ts";
