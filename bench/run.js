import { existsSync, symlinkSync } from "node:fs";
import { prepare } from "../scripts/bootstrap/prepare.js";
import { exitWith, run } from "../scripts/bootstrap/run.js";
import { digestOfContents, refresh } from "../scripts/bootstrap/stamps.js";

const peers = {
  name: "bench",
  output: "bench/node_modules/.package-lock.json",
  fingerprint: () => digestOfContents(["bench/package-lock.json"]),
};

function install() {
  console.error("Installing the peers that Dogear is measured against.");
  return run("npm", ["ci", "--prefix", "bench", "--no-audit", "--no-update-notifier"]);
}

await prepare(["cli"]).catch(exitWith);
await refresh([peers], install).catch(exitWith);
// So that `import … from "dogear"` gives the built package, as it does to a user.
const link = new URL("node_modules/dogear", import.meta.url);
if (!existsSync(link)) symlinkSync("../..", link);
// The rest is TypeScript, which cannot be loaded until the dependencies are installed.
(await import("tsx/esm/api")).register();
await import("./src/main.ts");
