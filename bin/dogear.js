#!/usr/bin/env node
import { isCheckout } from "./installation.js";

if (isCheckout) {
  const { prepareFor } = await import("../scripts/bootstrap/prepare.js");
  await prepareFor(process.argv.slice(2));
}
// In this same process, so that signals and the exit code need no forwarding.
await import(new URL("../apps/cli/dist/main.js", import.meta.url).href);
