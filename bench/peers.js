import { run } from "../scripts/bootstrap/run.js";
import { digestOfContents, refresh } from "../scripts/bootstrap/stamps.js";

const peers = {
  name: "bench",
  output: "bench/node_modules/.package-lock.json",
  fingerprint: () => digestOfContents(["bench/package-lock.json"]),
};

/** The engines that Dogear is measured against, which both the benchmark and its type check need. */
export function providePeers() {
  return refresh([peers], () => {
    console.error("Installing the peers that Dogear is measured against.");
    return run("npm", ["ci", "--prefix", "bench", "--no-audit", "--no-update-notifier"]);
  });
}
