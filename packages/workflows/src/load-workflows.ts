import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { badInput, codeOf, DogearError, messageOf } from "@dogear/errors";
import * as ai from "./ai.ts";
import { isWorkflow, type Workflow } from "./api/define.ts";
import * as dogear from "./index.ts";
import { thrownAt } from "./runner/thrown-at.ts";

/** The workflows that these TypeScript or JavaScript files export. Within a file, its default export comes first. */
export async function loadWorkflows(files: readonly string[]): Promise<Workflow[]> {
  const found = new Map<string, { workflow: Workflow; file: string }>();
  for (const file of new Map(files.map((each) => [resolve(each), each])).values()) {
    for (const workflow of await exportsOf(file)) {
      const other = found.get(workflow.name);
      if (other && other.workflow !== workflow) {
        const message = `Two workflows are named ${workflow.name}, in ${other.file} and in ${file}.`;
        throw badInput("workflow-name-taken", message, "Rename one: a run finds its code by that name.");
      }
      found.set(workflow.name, { workflow, file });
    }
  }
  return [...found.values()].map(({ workflow }) => workflow);
}

async function exportsOf(file: string): Promise<Workflow[]> {
  if (!(await stat(file).catch(() => undefined))?.isFile())
    throw badInput("workflow-not-found", `There is no file ${file}.`, "Check the path.");
  // As in Node, a link's imports are looked for beside the file that it leads to.
  const path = await realpath(file);
  const { createJiti } = await import("jiti");
  // The file's "dogear" is this very process's, so it loads wherever it lies, with no install beside it.
  const loader = createJiti(path, {
    virtualModules: { dogear, "dogear/ai": ai },
    fsCache: false,
    interopDefault: false,
  });
  const exported = await loader.import<Record<string, unknown> | null>(path).catch((error: unknown) => {
    throw error instanceof DogearError ? error : unloadable(file, error);
  });

  // In CommonJS, `module.exports` may be the workflow itself.
  const workflows = [exported, exported?.default, ...Object.values(exported ?? {})].filter(isWorkflow);
  if (workflows.length > 0) return workflows;
  throw badInput(
    "no-workflow",
    `${file} exports no workflow.`,
    'Add `export default defineWorkflow({ name, run })`, with defineWorkflow imported from "dogear".',
  );
}

function unloadable(file: string, error: unknown): DogearError {
  const [cause = ""] = messageOf(error).split("\nRequire stack:");
  const place = thrownAt(error);
  const hint = codeOf(error)?.endsWith("MODULE_NOT_FOUND")
    ? 'Check the path, or install the package beside the file. Only "dogear", which has zod as `z`, needs no install.'
    : "Mend it, and try again.";
  return badInput(
    "workflow-unloadable",
    `${file} could not be loaded: ${cause}${place ? `\n ${place}` : ""}`,
    hint,
  );
}
