import { expect, test, vi } from "vitest";
import { readLogLine } from "../../../scripts/chaos/worker-process.ts";
import { createLogger } from "../src/index.ts";

test("the chaos run counts the errors that a worker logs, and only those", () => {
  vi.stubEnv("DOGEAR_LOG_LEVEL", "");
  const lines: string[] = [];
  const log = createLogger("worker", { to: { write: (line) => void lines.push(line) } });
  log.warn("the database is away");
  log.error({ err: new Error("It broke.") }, "unexpected error");

  expect([...lines, "Segmentation fault"].map(readLogLine)).toEqual([
    { error: undefined },
    { error: "unexpected error: It broke." },
    undefined,
  ]);
});
