import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { kindOf } from "@dogear/testing/course-answers";
import { Installation } from "@dogear/testing/processes";
import { z } from "zod";
import { apiKey, inherited } from "./env.ts";
import type { Server } from "./local-servers.ts";
import { type Call, startWitness } from "./witness.ts";

/** A tiny model fails steps that a person would try again. */
const MOST_RESUMES = 6;
const KILL_AFTER_CHARACTERS = 350;

const course = z.object({
  status: z.string(),
  lessons: z.array(z.object({ title: z.string(), done: z.boolean() })),
  cost: z.object({ spentUsd: z.number().nullable() }),
  run: z.object({ reason: z.object({ message: z.string() }).optional() }).optional(),
});
type Course = z.infer<typeof course>;

const report = z.object({
  flagged: z.array(z.string()),
  lessons: z.array(z.object({ score: z.number(), passed: z.boolean() })),
});

export interface Place {
  folder: string;
  databaseUrl: string;
}

/** One course, written by real `dogear` processes that are told nothing but the server's address and the model. */
export class Trial {
  readonly calls: readonly Call[];
  readonly dogear: Installation;
  readonly name: string;
  readonly #close: () => void;

  private constructor(name: string, dogear: Installation, witness: Awaited<ReturnType<typeof startWitness>>) {
    this.name = name;
    this.dogear = dogear;
    this.calls = witness.calls;
    this.#close = witness.close;
  }

  static async begin(
    name: string,
    server: Server,
    protocol: "openai" | "anthropic",
    place: Place,
    files: Record<string, string>,
  ) {
    const witness = await startWitness(server.url, (call) => console.log(`    ${describe(call)}`));
    const vendor = protocol.toUpperCase();
    const dogear = new Installation(place.folder, {
      ...inherited(),
      DATABASE_URL: place.databaseUrl,
      DOGEAR_HOME: place.folder,
      DOGEAR_MODEL: `${protocol}:${server.model}`,
      [`${vendor}_API_KEY`]: apiKey,
      [`${vendor}_BASE_URL`]: protocol === "openai" ? `${witness.url}/v1` : witness.url,
    });
    await dogear.writeFolder(name, files);
    return new Trial(name, dogear, witness);
  }

  /** Generates, and resumes after a failure, until the run completes, or until a call is one to kill it in. */
  async #generate(flags: string[], killIn: (call: Call) => boolean = () => false): Promise<Call | undefined> {
    for (let resumes = 0; ; resumes++) {
      const command = this.dogear.spawn("generate", this.name, "--json", ...flags);
      while (command.isRunning) {
        const call = this.calls.find((each) => !each.ended && killIn(each));
        if (call) return command.kill("SIGKILL").then(() => call);
        await sleep(50);
      }
      const { code } = await command.ended;
      if (code === 0) return undefined;
      assert(code === 1 && resumes < MOST_RESUMES, `${command.name} exited with ${code}:\n${command.output}`);
      this.note(`Resumed after a failure: ${(await this.#status()).run?.reason?.message}`);
    }
  }

  /** Stops at the first words of a lesson. Resolves to the number of lessons in the curriculum. */
  async generateCurriculum(): Promise<number> {
    await this.#generate(["--yes"], ({ task }) => kindOf(task) === "lesson");
    return (await this.#status()).lessons.length;
  }

  async #status(): Promise<Course> {
    return course.parse(JSON.parse((await this.dogear.run("status", this.name, "--json")).stdout));
  }

  /** A kill -9 in mid-lesson, and a resume that must go on from the saved words and repeat no finished lesson. */
  async generateWithKill(flags: string[]): Promise<void> {
    const killed = await this.#generate(
      flags,
      ({ task, reply }) => kindOf(task) === "lesson" && reply.length > KILL_AFTER_CHARACTERS,
    );
    assert(killed, "No lesson was long enough to be killed in.");
    const [before, saved] = [this.calls.length, await this.#status()];

    await this.#generate(flags);
    const end = await this.#status();
    assert(
      end.status === "completed" && end.lessons.every(({ done }) => done),
      "The course is not complete.",
    );
    const after = this.calls.slice(before);
    for (const { title } of saved.lessons.filter(({ done }) => done))
      assert(
        !after.some(({ task }) => task.includes(`the lesson "${title}"`)),
        `"${title}" was written twice.`,
      );
    const draft = after.find(({ task }) => task === killed.task)?.draft;
    assert(
      draft && killed.reply.includes(draft.slice(-80)),
      "The resume did not go on from the saved draft.",
    );
    this.note(
      `Killed ${killed.reply.length} characters into a lesson, and went on from ${draft.length} of them.`,
    );
    this.note(
      `Wrote ${end.lessons.length} lessons, for ${end.cost.spentUsd === null ? "an unknown price" : `$${end.cost.spentUsd}`}.`,
    );
  }

  async validate(): Promise<void> {
    const { stdout } = await this.dogear.spawn("validate-course", this.name, "--json").ended;
    const { flagged, lessons } = report.parse(JSON.parse(stdout));
    assert.equal(
      flagged.length,
      lessons.filter(({ passed }) => !passed).length,
      "A poor lesson is not flagged.",
    );
    this.note(
      `The Report scores them ${lessons.map(({ score }) => score).join(", ")}, and flags ${flagged.length}.`,
    );
  }

  async export(): Promise<void> {
    const path = join(this.dogear.cwd, `${this.name}.html`);
    await this.dogear.run("export", this.name, "--out", path);
    const page = await readFile(path, "utf8");
    assert(!/<think>|written_so_far|&lt;anchor/.test(page), "The export holds more than the answers.");
    this.note(`Exported ${path}.`);
  }

  /** What must hold of every call, whatever the model wrote. */
  judgeCalls(contextTokens: number | undefined): void {
    for (const { task, status, maxTokens = 0, promptTokens = 0, replyTokens = 0, hasSchema } of this.calls) {
      assert.equal(status ?? 200, 200, `"${task}" was refused.`);
      assert(
        maxTokens > 0 && replyTokens <= maxTokens,
        `"${task}" ran to ${replyTokens} tokens, for a limit of ${maxTokens}.`,
      );
      assert(promptTokens < (contextTokens ?? Number.POSITIVE_INFINITY), `The prompt of "${task}" was cut.`);
      assert(
        hasSchema || !["condense", "extract", "curriculum", "quiz"].includes(kindOf(task) ?? ""),
        `"${task}" had no schema.`,
      );
    }
    const largest = Math.max(...this.calls.map(({ promptTokens = 0 }) => promptTokens));
    this.note(
      `Made ${this.calls.length} calls, whose largest prompt was ${largest} tokens, for a context of ${contextTokens}.`,
    );

    const continued = this.calls.filter(({ anchor, reply }) => anchor !== undefined && reply !== "");
    const exact = continued.filter(({ anchor = "", reply }) =>
      reply.trimStart().startsWith(anchor.trimEnd()),
    );
    this.note(
      `${exact.length} of ${continued.length} continuations repeated their anchor, and so joined exactly.`,
    );
  }

  note(finding: string): void {
    console.log(`  ${finding}`);
  }

  async stop(): Promise<void> {
    await this.dogear.stop();
    this.#close();
    await writeFile(join(this.dogear.cwd, `${this.name}.calls.json`), JSON.stringify(this.calls, null, 2));
  }
}

function describe({ task, draft, promptTokens, replyTokens, reply, stop }: Call): string {
  const size = stop
    ? `${promptTokens} tokens in, ${replyTokens} out, ${stop}`
    : `hung up after ${reply.length} characters`;
  return `${task.slice(0, 60) || "A turn"}${draft ? " (continued)" : ""}: ${size}`;
}
