/** Titles and a model's errors are text: none of their characters may drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

/** Where a command's words go. With --json, stdout is one JSON value and all else is on stderr. */
export class Output {
  readonly json: boolean;
  readonly #writeOut = process.stdout.write.bind(process.stdout);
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

  /** With --json, sends to stderr whatever a person's own code prints. */
  keepStdoutForAnswer(): void {
    if (this.json) process.stdout.write = process.stderr.write.bind(process.stderr);
  }

  /** Pipes are written to asynchronously, and exiting before this would cut the output short. */
  async flushed(): Promise<void> {
    const writes = [this.#writeOut, process.stderr.write.bind(process.stderr)];
    await Promise.all(writes.map((write) => new Promise((resolve) => write("", resolve))));
  }

  /** The command's one JSON value. Only the first counts. */
  answer(value: unknown): void {
    if (this.json && !this.#answered) this.#writeOut(`${JSON.stringify(value, undefined, 2)}\n`);
    this.#answered = true;
  }
}
