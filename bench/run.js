import { existsSync, symlinkSync } from "node:fs";
import { prepare } from "../scripts/bootstrap/prepare.js";
import { exitWith } from "../scripts/bootstrap/run.js";
import { providePeers } from "./peers.js";

await prepare(["cli"]).catch(exitWith);
await providePeers().catch(exitWith);
// So that `import … from "dogear"` gives the built package, as it does to a user.
const link = new URL("node_modules/dogear", import.meta.url);
if (!existsSync(link)) symlinkSync("../..", link);
// The rest is TypeScript, which cannot be loaded until the dependencies are installed.
(await import("tsx/esm/api")).register();
await import("./src/main.ts");
