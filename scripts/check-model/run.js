import { prepare } from "../bootstrap/prepare.js";
import { exitWith } from "../bootstrap/run.js";

await prepare(["cli"]).catch(exitWith);
// The rest is TypeScript, which cannot be loaded until the dependencies are installed.
(await import("tsx/esm/api")).register();
await import("./main.ts");
