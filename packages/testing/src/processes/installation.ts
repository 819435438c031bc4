import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Command, type Outcome } from "./command.ts";

/** Dogear as a person has it: one database, one set of settings, and the real processes that share them. */
export class Installation {
  /** An empty temporary folder, in which every command runs. */
  readonly cwd: string;
  readonly commands: Command[] = [];
  readonly #env: Record<string, string>;
  readonly #launcher: string[] | undefined;

  constructor(cwd: string, env: Record<string, string>, launcher?: string[]) {
    this.cwd = cwd;
    this.#env = env;
    this.#launcher = launcher;
  }

  spawn(...args: string[]): Command {
    const command = new Command(args, { cwd: this.cwd, env: this.#env, launcher: this.#launcher });
    this.commands.push(command);
    return command;
  }

  /** Runs a command that must succeed. For any other, use `spawn(...).ended`. */
  async run(...args: string[]): Promise<Outcome> {
    const command = this.spawn(...args);
    const outcome = await command.ended;
    if (outcome.code !== 0)
      throw new Error(`${command.name} exited with ${outcome.code}:\n${command.output}`);
    return outcome;
  }

  async startWorker(): Promise<Command> {
    const worker = this.spawn("worker");
    await worker.prints(/\bready\b/i);
    return worker;
  }

  async startWeb(port = 0): Promise<{ process: Command; url: string }> {
    const web = this.spawn("web", "--port", String(port));
    await web.prints(/\bready\b/i);
    return { process: web, url: await web.prints(/http:\/\/127\.0\.0\.1:\d+(?=\D)/) };
  }

  /** Writes files, by their paths, into a folder under `cwd`, and resolves to that folder. */
  async writeFolder(name: string, files: Record<string, string | Uint8Array>): Promise<string> {
    const folder = join(this.cwd, name);
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    }
    return folder;
  }

  /** Imports a new folder, which stays linked. Its name becomes the course's slug. */
  async importFolder(name: string, files: Record<string, string | Uint8Array>): Promise<string> {
    const folder = await this.writeFolder(name, files);
    await this.run("import", folder);
    return folder;
  }

  async stop(): Promise<void> {
    await Promise.all(this.commands.map((command) => command.kill()));
  }
}
