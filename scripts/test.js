import { prepare } from "./bootstrap/prepare.js";
import { exitWith, run } from "./bootstrap/run.js";

// The checks are TypeScript, which cannot run until the dependencies are installed.
await prepare([]).catch(exitWith);
const checks = ["--import", "tsx", "scripts/checks/all.ts", ...process.argv.slice(2)];
await run(process.execPath, checks, { stdout: true }).catch(() => process.exit(1));
