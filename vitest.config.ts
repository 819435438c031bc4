import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest starts the largest files first, but the command's small ones take longest and would be left running alone. */
class CommandsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isCommand = ({ moduleId }: TestSpecification) => Number(moduleId.includes("/apps/cli/test/"));
    return (await super.sort(files)).toSorted((a, b) => isCommand(b) - isCommand(a));
  }
}

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  envDir: false,
  plugins: [
    {
      // The development build of the Markdown parser is several times slower. A setting would only add to Vitest's own.
      name: "libraries-as-users-get-them",
      configEnvironment: (_, { resolve }) => void Object.assign(resolve ?? {}, { conditions: ["node"] }),
    },
  ],
  resolve: { alias: { "@": fileURLToPath(new URL("apps/web/src", import.meta.url)) } },
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts"],
    tags: [{ name: "long", description: "Run by `npm run test:long`, and not by `npm test`." }],
    globalSetup: "packages/testing/src/global-setup.ts",
    setupFiles: ["packages/testing/src/share-query-plans.ts", "packages/testing/src/seed-properties.ts"],
    // Tests spend much of their time waiting for Postgres, so even two cores have room for three files.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    sequence: { sequencer: CommandsFirst },
    // Loading and warming up Prisma and the SDKs costs seconds, so a process does it once for all its files.
    isolate: false,
    // Fewer, larger collections of short-lived objects.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Tests wait for signals, so a long timeout costs time only when one is failing.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    teardownTimeout: 60_000,
    expect: { poll: { timeout: 60_000 } },
    retry: 0,
  },
});
