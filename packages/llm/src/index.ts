export type { Prompt, StructuredPrompt } from "./calls/prompt.ts";
