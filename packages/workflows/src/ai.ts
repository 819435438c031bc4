// What `import … from "dogear/ai"` gives. It takes only types from `ai`, and so loads without it. docs/chat.md is its manual.

export { type Durable, type DurableOptions, durable } from "./models/durable.ts";
export { stepOf } from "./models/sdk-tools.ts";
