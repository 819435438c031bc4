import type { Database } from "@dogear/db";
import type { WorkspaceKind, WorkspaceRef } from "@dogear/workspaces";
import { EXIT } from "../exit-codes.ts";
import type { Output } from "../terminal/output.ts";

export interface ApproveFlags {
  yes?: boolean;
  question?: string;
  decline?: boolean;
  comment?: string;
}

/** The same thing for a person and for --json. */
export interface Shown<Json = object> {
  lines: string[];
  json: Json;
}

/** `details` are left out where the standing only follows up another answer. `next` suggests commands. */
export type Standing = Shown & { details: string[]; next: string[] };

/** A course or a workflow's run that a command has opened, with all that a terminal does differently for each. */
export interface OpenWorkspace {
  db: Database;
  kind: WorkspaceKind;
  ref: WorkspaceRef;
  /** As the person named it, for the commands that are suggested to them. */
  name: string;
  /** Where it stands, or where one that was just forked from it does. */
  standing(options?: { fork?: WorkspaceRef; warn?: boolean }): Promise<Standing>;
  listCheckpoints(flags: { turns?: boolean }): Promise<Shown>;
  previewRestore(number: number, options: { discardEdits: boolean }): Promise<Shown>;
  /** Resolves to the exit code if it stopped short. */
  approve(flags: ApproveFlags): Promise<number | undefined>;
  /** Mends whatever can be mended before checksums are checked. Resolves to the advice for what is still damaged. */
  prepareToVerify(): Promise<string>;
}

export function report(out: Output, { lines, details, next, json }: Standing): number {
  out.say(...lines, ...details, ...next);
  out.answer(json);
  return EXIT.done;
}
