import { inspect } from "node:util";
import { containStrays } from "@dogear/state";
import { loadWorkflows, type Workflow } from "@dogear/workflows/runner";
import type { Output } from "../terminal/output.ts";

/** Loads a programmer's files in such a way that no error of theirs ends this process. */
export async function loadContained(out: Output, files: readonly string[]): Promise<Workflow[]> {
  if (files.length === 0) return [];
  const report = (error: unknown) =>
    out.alert(inspect(error), "Nothing caught this error of a workflow's. No run was stopped for it.");
  return containStrays(report, () => loadWorkflows(files));
}
