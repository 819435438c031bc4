import { existsSync } from "node:fs";

/** @param {string} path */
const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

/** npm never packs a lock file. A checkout builds itself on demand; a package has nothing to build from. */
export const isCheckout = has("package-lock.json");

/** @param {string} message */
function refuse(message) {
  console.error(message);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19))
  refuse(`Dogear needs Node 20.19 or later, and this is ${process.versions.node}. Install a newer one.`);

// This file is also the package's `preinstall`. With scripts off, as our .npmrc has them, npm 11 packs
// whatever it finds and nothing can stop it, so this is the first chance to say so.
if (!isCheckout && !has("dist/complete"))
  refuse(
    "This package of Dogear was packed before it was built. In a clone, run `npm run package`, and install the tarball that it makes.",
  );
