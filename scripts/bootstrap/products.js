import { digestOfContents, digestOfTimes } from "./stamps.js";

export const dependencies = {
  name: "dependencies",
  output: "node_modules/.bin/turbo",
  fingerprint: () => digestOfContents(["package-lock.json"]),
};

export const client = {
  name: "client",
  output: "packages/db/src/generated/client.ts",
  fingerprint: () => digestOfContents(["prisma/schema.prisma", "packages/db/package.json"]),
};

const shared = ["packages", "prisma/schema.prisma", "package-lock.json", "tsconfig.base.json", "turbo.json"];

export const apps = {
  cli: {
    name: "cli",
    output: "apps/cli/dist/main.js",
    fingerprint: () => digestOfTimes([...shared, "apps/cli", "apps/worker"]),
  },
  web: {
    name: "web",
    output: "apps/web/dist/apps/web/.next/BUILD_ID",
    fingerprint: () => digestOfTimes([...shared, "apps/web"]),
  },
};

/** The types and the licences, which only the package needs. */
export const extras = {
  name: "extras",
  output: "dist/index.d.ts",
  fingerprint: () => digestOfTimes([...shared, "scripts/package"]),
};
