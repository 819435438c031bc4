import { run, tool } from "./run.js";

export function generateClient() {
  // Prisma downloads its schema engine unless this names some file, though generating never runs it.
  return run(tool("prisma"), ["generate", "--no-hints"], {
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
  });
}
