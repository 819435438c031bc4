import fc from "fast-check";
import { propertySeed } from "./env.ts";

// With a new seed each time, a commit could pass once and fail the next time.
fc.configureGlobal({ seed: propertySeed() });
