import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Makes the production build if it is stale, so that no test spends its own time on that. */
export default function build(): void {
  const script = fileURLToPath(new URL("../../scripts/build.js", import.meta.url));
  execFileSync(process.execPath, [script, "--apps"], { stdio: "inherit" });
}
