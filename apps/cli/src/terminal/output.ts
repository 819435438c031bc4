/** Titles and a model's errors are text: none of their characters may drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

/** Where a command's words go. With --json, stdout is one JSON value and all else is on stderr. */
export class Output {
  readonly json: boolean;
  #answered = false;

  constructor(json: boolean) {
    this.json = json;
  }

  say(...lines: string[]): void {
    (this.json ? process.stderr : process.stdout).write(printable(`${lines.join("\n")}\n`));
  }

  /** For warnings and errors. */
  alert(...lines: string[]): void {
    process.stderr.write(printable(`${lines.join("\n")}\n`));
  }

  warn(warnings: readonly string[]): void {
    for (const warning of new Set(warnings)) this.alert(`Warning: ${warning}`);
  }

  /** The command's one JSON value. Only the first counts. */
  answer(value: unknown): void {
    if (this.json && !this.#answered) process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
    this.#answered = true;
  }
}
