import { generateClient } from "./bootstrap/generate-client.js";
import { exitWith } from "./bootstrap/run.js";

await generateClient().catch(exitWith);
