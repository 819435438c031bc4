import { prepare } from "./bootstrap/prepare.js";
import { exitWith, run } from "./bootstrap/run.js";

// The checks are TypeScript, which cannot run until the dependencies are installed.
await prepare([]).catch(exitWith);
await run(process.execPath, ["--import", "tsx", "scripts/checks/all.ts"], { stdout: true }).catch(() =>
  process.exit(1),
);
