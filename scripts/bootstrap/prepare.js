import { accessSync, constants, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import "../../bin/installation.js";
// By its path, since this runs before `npm ci`, when no package has a name yet.
import { withProcessLock } from "../../packages/db/src/cluster/process-lock.js";
import { switchOffTelemetry } from "./env.js";
import { generateClient } from "./generate-client.js";
import { apps, client, dependencies, extras } from "./products.js";
import { exitWith, root, run, SetupError, tool } from "./run.js";
import { isFresh, refresh } from "./stamps.js";

/** Exists only while every part of the package comes from the same sources. See bin/installation.js. */
const COMPLETE = join(root, "dist/complete");

/**
 * Installs, generates and builds whatever these apps lack. Writes nothing when all is fresh, and never to
 * standard output.
 *
 * @param {(keyof typeof apps)[]} names
 */
export function prepare(names) {
  return make(
    names.map((name) => apps[name]),
    [],
  );
}

/** All that `npm pack` takes. */
export function prepareAll() {
  return make(Object.values(apps), [extras]);
}

/** @param {string[]} args Those of a `dogear` command. */
export function prepareFor(args) {
  const command = args.find((arg) => !arg.startsWith("-"));
  const wantsHelp = args.includes("--help") || args.includes("-h");
  switchOffTelemetry();
  // After `npm start` an editor has the types of "dogear", and `npm pack` has all that it needs.
  if (command === "start" && !wantsHelp) return prepareAll().catch(exitWith);
  return prepare(command === "web" && !wantsHelp ? ["cli", "web"] : ["cli"]).catch(exitWith);
}

/**
 * @param {import("./stamps.js").Product[]} wanted
 * @param {import("./stamps.js").Product[]} forPackage
 */
async function make(wanted, forPackage) {
  const isMarked = forPackage.length === 0 || existsSync(COMPLETE);
  if (isMarked && [dependencies, client, ...wanted, ...forPackage].every(isFresh)) return;
  requireWritable();
  const work = async () => {
    rmSync(COMPLETE, { force: true });
    await refresh([dependencies], install);
    await refresh([client], generateClient);
    await refresh(wanted, build);
    await refresh(forPackage, () => run(tool("tsx"), ["scripts/package/finish.ts"]));
    if ([...Object.values(apps), extras].every(isFresh)) writeFileSync(COMPLETE, "");
  };
  await withProcessLock(join(root, ".turbo", "bootstrap.lock"), work, () =>
    console.error("Waiting for another command to finish building Dogear."),
  );
}

function install() {
  console.error("Installing Dogear's dependencies.");
  // `npm ci` empties node_modules, so it is used only if no install ever finished: a running worker may
  // still be loading from one that did.
  const command = existsSync(join(root, "node_modules", ".package-lock.json"))
    ? ["install", "--no-save"]
    : ["ci"];
  // The build tools are needed even where NODE_ENV is production.
  const flags = ["--include=dev", "--no-audit", "--no-update-notifier"];
  // An npm that runs this, as in `npm pack --dry-run` or a global install, hands its own flags down.
  return run("npm", [...command, ...flags, "--ignore-scripts", "--global=false", "--dry-run=false"]);
}

/** @param {{ name: string }[]} stale */
function build(stale) {
  console.error("Building Dogear.");
  return run(tool("turbo"), ["run", "build", ...stale.map(({ name }) => `--filter=@dogear/${name}`)]);
}

function requireWritable() {
  try {
    for (const folder of [root, join(root, ".turbo"), join(root, "node_modules")]) {
      if (existsSync(folder)) accessSync(folder, constants.W_OK);
    }
  } catch {
    throw new SetupError(
      `Dogear needs building, and you cannot write to ${root}. Have its owner run \`npm run build\`.`,
    );
  }
}
