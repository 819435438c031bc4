import { once } from "node:events";
import { inspect } from "node:util";
import { badInput } from "@dogear/errors";
import { containStrays } from "@dogear/state";
import { loadWorkflows, type Workflow } from "@dogear/workflows/runner";
import type { Output } from "../terminal/output.ts";

/** Loads a programmer's files in such a way that no error of theirs ends this process. */
export async function loadContained(out: Output, files: readonly string[]): Promise<Workflow[]> {
  if (files.length === 0) return [];
  const report = (error: unknown) =>
    out.alert(inspect(error), "Nothing caught this error of a workflow's. No run was stopped for it.");
  // Node would end the process without a word once nothing is left that could settle a top-level await.
  const over = new AbortController();
  const stuck = once(process, "beforeExit", over).then(() => {
    throw badInput(
      "workflow-unloadable",
      `${files.join(", ")} could not be loaded: a top-level await waits for something that can never come.`,
      "Move it into the workflow's function.",
    );
  });
  return Promise.race([containStrays(report, () => loadWorkflows(files)), stuck]).finally(() => over.abort());
}
