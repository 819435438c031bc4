import { prepare, prepareAll } from "./bootstrap/prepare.js";
import { exitWith } from "./bootstrap/run.js";

// `--apps` leaves out the types and the licences, which only the package needs.
await (process.argv.includes("--apps") ? prepare(["cli", "web"]) : prepareAll()).catch(exitWith);
