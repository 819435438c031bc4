import assert from "node:assert/strict";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DogearError } from "@dogear/errors";
import { surveyModel } from "@dogear/llm";
import { startTestPostgres } from "@dogear/testing";
import { kindOf } from "@dogear/testing/course-answers";
import { Argument, Command, Option } from "commander";
import { FROM_BRIEF, FROM_CURRICULUM, WITH_LONG_SOURCES } from "./courses.ts";
import { apiKey } from "./env.ts";
import { type Server, SIZES, type Size, startLlama, startOllama } from "./local-servers.ts";
import { callTool, WITH_A_TOOL } from "./tools.ts";
import { Trial } from "./trial.ts";

/** A tiny model fails the quality check however often it rewrites. The lessons are flagged either way. */
const FLAGS = ["--yes", "--revisions", "0"];

const TRIALS = {
  course: {
    title: "From a brief and sources to an export, over Chat Completions",
    protocol: "openai",
    files: FROM_BRIEF,
    async run(trial: Trial) {
      await trial.generateWithKill(FLAGS);
      await trial.validate();
      await trial.export();
    },
  },
  lessons: {
    title: "The lessons of a supplied curriculum, over Anthropic's protocol",
    protocol: "anthropic",
    files: FROM_CURRICULUM,
    async run(trial: Trial) {
      await trial.generateWithKill([...FLAGS, "--only", "lessons"]);
      await trial.validate();
    },
  },
  "long-sources": {
    title: "From sources that exceed the context to a curriculum",
    protocol: "openai",
    files: WITH_LONG_SOURCES,
    async run(trial: Trial) {
      const lessons = await trial.generateCurriculum();
      const pieces = new Set(trial.calls.flatMap(({ task }) => (kindOf(task) === "condense" ? task : [])));
      assert(
        pieces.size > 1 && lessons > 0,
        "The sources were not condensed. They exceed a context of 4,096 tokens.",
      );
      trial.note(`Condensed ${pieces.size} pieces, and drafted ${lessons} lessons.`);
    },
  },
  tools: {
    title: "A tool call with an approval, over Chat Completions",
    protocol: "openai",
    files: WITH_A_TOOL,
    run: callTool,
  },
  "tools-anthropic": {
    title: "The same over Anthropic's protocol",
    protocol: "anthropic",
    files: WITH_A_TOOL,
    run: callTool,
  },
} as const;

type Name = keyof typeof TRIALS;

const program = new Command("npm run check:model --")
  .description("Writes tiny courses with a real model. With no --url, it sets up its own servers.")
  .addArgument(new Argument("[trials...]").choices(Object.keys(TRIALS)).default(["course", "lessons"]))
  .option("--url <address>", "a running server, such as http://localhost:11434")
  .option("--model <name>", "the model to use there", "smollm2:135m")
  .addOption(
    new Option("--size <size>", "of the model that it sets up for tools").choices(SIZES).default("1.7B"),
  )
  .parse();
const [names] = program.processedArgs as [Name[]];
const { url, model, size } = program.opts<{ url?: string; model: string; size: Size }>();

const folder = await mkdtemp(join(tmpdir(), "dogear-check-model-"));
const toStop: { stop(): Promise<void> }[] = [];
const stopAll = () => Promise.all(toStop.splice(0).map((each) => each.stop()));
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => void stopAll().finally(() => process.exit(1)));

function kept<T extends { stop(): Promise<void> }>(started: T): T {
  toStop.push(started);
  return started;
}

let ollama: Awaited<ReturnType<typeof startOllama>> | undefined;
let withTools: Server | undefined;

async function serverFor(name: Name): Promise<Server> {
  if (url) return { name: url, url: url.replace(/\/(v1\/?)?$/, ""), model, stop: async () => {} };
  if (TRIALS[name].run === callTool) {
    withTools ??= kept(await startOllama(folder, size));
    return withTools;
  }
  ollama ??= kept(await startOllama(folder));
  return name === "long-sources" ? kept(await startLlama(ollama.weights, folder)) : ollama;
}

try {
  const database = kept(await startTestPostgres());
  for (const name of names) {
    const { title, protocol, files, run } = TRIALS[name];
    const server = await serverFor(name);
    console.log(`\n${title}: ${server.model} on ${server.name}`);
    const startedAt = performance.now();
    const trial = kept(
      await Trial.begin(name, server, protocol, { folder, databaseUrl: database.url }, files),
    );
    await run(trial).finally(() => trial.stop());
    const { contextTokens } = await surveyModel(
      { protocol: "openai", baseUrl: `${server.url}/v1`, apiKey },
      server.model,
      {},
    );
    trial.judgeCalls(contextTokens);
    trial.note(`Passed in ${Math.round((performance.now() - startedAt) / 1000)} s.`);
  }
} catch (error) {
  console.error(error instanceof DogearError ? `${error.message}\n${error.hint}` : error);
  process.exitCode = 1;
} finally {
  await stopAll();
  console.log(`\nThe courses, and every call and reply, are in ${folder}.`);
}
