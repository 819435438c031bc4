import type { Command } from "commander";
import type { Output } from "../terminal/output.ts";

/** What each group of commands is declared with. */
export interface Declaring {
  program: Command;
  /** Adds a command that takes a course, with the flags that say which course a new folder is. */
  courseCommand(usage: string, description: string): Command;
  out: Output;
  finish(exitCode: Promise<number>): Promise<void>;
}

export const EXIT_CODES = `
Exit codes:
  0 done or already complete   1 failed            2 bad usage or input
  3 context changed            4 already running   5 waiting for a person
  130, 143 stopped by SIGINT, SIGTERM`;
