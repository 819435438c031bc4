import { accessSync, constants, existsSync } from "node:fs";
import { join } from "node:path";
// biome-ignore lint/style/noRestrictedImports: This runs before `npm ci`, when no package has a name yet.
import { withProcessLock } from "../../packages/db/src/cluster/process-lock.js";
import { generateClient } from "./generate-client.js";
import { root, run, SetupError, tool } from "./run.js";
import { digestOfContents, digestOfTimes, isFresh, refresh } from "./stamps.js";

const dependencies = {
  name: "dependencies",
  output: "node_modules/.bin/turbo",
  fingerprint: () => digestOfContents(["package-lock.json"]),
};

const client = {
  name: "client",
  output: "packages/db/src/generated/client.ts",
  fingerprint: () => digestOfContents(["prisma/schema.prisma", "packages/db/package.json"]),
};

const shared = ["packages", "prisma/schema.prisma", "package-lock.json", "tsconfig.base.json", "turbo.json"];
const apps = {
  cli: {
    name: "cli",
    output: "apps/cli/dist/main.js",
    fingerprint: () => digestOfTimes([...shared, "apps/cli", "apps/worker"]),
  },
  web: {
    name: "web",
    output: "apps/web/.next/BUILD_ID",
    fingerprint: () => digestOfTimes([...shared, "apps/web"]),
  },
};

/**
 * Installs, generates and builds whatever these apps lack. Writes nothing when all is fresh, and never to
 * standard output.
 *
 * @param {(keyof typeof apps)[]} names
 */
export async function prepare(names) {
  requireNode();
  const wanted = names.map((name) => apps[name]);
  if ([dependencies, client, ...wanted].every(isFresh)) return;
  requireWritable();
  const work = async () => {
    await refresh([dependencies], install);
    await refresh([client], generateClient);
    await refresh(wanted, build);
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
  return run("npm", [...command, "--include=dev", "--no-audit", "--no-update-notifier"]);
}

/** @param {{ name: string }[]} stale */
function build(stale) {
  console.error("Building Dogear.");
  return run(tool("turbo"), ["run", "build", ...stale.map(({ name }) => `--filter=@dogear/${name}`)]);
}

function requireNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new SetupError(
    `Dogear needs Node 20.19 or later, and this is ${process.versions.node}. Install a newer one.`,
  );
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
