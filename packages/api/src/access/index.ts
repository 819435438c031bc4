export { authenticate } from "./authenticate.ts";
export type { Caller } from "./identify.ts";
