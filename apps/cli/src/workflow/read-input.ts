import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { badInput, codeOf, messageOf } from "@dogear/errors";
import { decodeText } from "@dogear/formats/text";

/** What `--input` or `--data` gives: JSON, or `@` and the name of a file of it. `@-` is the standard input. */
export async function readInput(given: string | undefined, flag = "--input"): Promise<unknown> {
  if (given === undefined) return undefined;
  const file = given.startsWith("@") ? given.slice(1) : undefined;
  const text = file === undefined ? given : decodeText(await bytesOf(file));
  try {
    // Trimming also takes off a byte-order mark that came in with "$(cat FILE)".
    return JSON.parse(text.trim());
  } catch (error) {
    throw badInput(
      "bad-usage",
      `${file === undefined ? flag : `The input in ${file}`} is not JSON: ${messageOf(error)}.`,
      file === undefined
        ? `Give JSON in quotes, such as '{"topic":"bread"}', or a file of it, as @input.json.`
        : "Mend the file, and run it again.",
    );
  }
}

function bytesOf(file: string): Promise<Buffer> {
  return (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error: unknown) => {
    throw badInput(
      "input-not-found",
      `The input file ${file} cannot be read (${codeOf(error)}).`,
      "Check the path.",
    );
  });
}
