import { prepare } from "./bootstrap/prepare.js";
import { exitWith } from "./bootstrap/run.js";

await prepare(["cli", "web"]).catch(exitWith);
