import { DogearError } from "@dogear/errors";
import { CommanderError } from "commander";
import { loadEnvFiles } from "./env.ts";
import { EXIT, EXIT_FOR } from "./exit-codes.ts";
import { createProgram } from "./program/program.ts";
import { Output } from "./terminal/output.ts";

// A reader that has gone, such as `head` or a closed terminal, is no reason to drop a paid call.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const out = new Output(process.argv.includes("--json"));
void runCommand().then((exitCode) => out.flushed().then(() => process.exit(exitCode)));

async function runCommand(): Promise<number> {
  let exitCode: number = EXIT.done;
  try {
    loadEnvFiles();
    await createProgram(out, async (running) => {
      exitCode = await running;
    }).parseAsync();
    return exitCode;
  } catch (error) {
    return report(error);
  }
}

function report(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.done;
    out.answer({
      error: { code: "bad-usage", message: error.message, hint: "Add --help to see how it is used." },
    });
    return EXIT.badInput;
  }
  if (error instanceof DogearError) {
    out.alert(error.message, error.hint);
    out.answer({ error: { code: error.code, message: error.message, hint: error.hint } });
    return EXIT_FOR[error.kind];
  }
  const hint =
    "This is a fault in Dogear. Nothing that was saved is lost: run the command again, and report it if it stays.";
  out.alert(error instanceof Error ? (error.stack ?? error.message) : String(error), hint);
  out.answer({ error: { code: "unexpected", message: String(error), hint } });
  return EXIT.failed;
}
