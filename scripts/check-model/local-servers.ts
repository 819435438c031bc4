import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { badInput, codeOf } from "@dogear/errors";
import { z } from "zod";
import { cacheFolder, inherited } from "./env.ts";

/** Ollama on its default settings, and llama.cpp, with a small real model. What they need is fetched once. */

export interface Server {
  name: string;
  /** Without `/v1`. */
  url: string;
  model: string;
  stop(): Promise<void>;
}

export const SIZES = ["135M", "360M", "1.7B"] as const;
export type Size = (typeof SIZES)[number];

const MODEL = "smollm2";
const FILES = [
  "config.json",
  "generation_config.json",
  "model.safetensors",
  "special_tokens_map.json",
  "tokenizer.json",
  "tokenizer_config.json",
];

/** The weights' own template has no place for tools, so Ollama would refuse them. This has the form that they were trained on. */
const WITH_TOOLS = `TEMPLATE """<|im_start|>system
{{ .System }}{{ if .Tools }}
You can call these functions:
<tools>{{ .Tools }}</tools>
If the question needs one, answer with nothing but this:
<tool_call>[{"name": "its name", "arguments": {"argument": "value"}}]</tool_call>
Once you have its result, answer in plain words.{{ end }}<|im_end|>
{{ range .Messages }}{{ if eq .Role "assistant" }}<|im_start|>assistant
{{ .Content }}{{ if .ToolCalls }}<tool_call>[{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}]</tool_call>{{ end }}<|im_end|>
{{ else if eq .Role "tool" }}<|im_start|>user
The function's result is {{ .Content }}. Now answer my question in plain words.<|im_end|>
{{ else if eq .Role "user" }}<|im_start|>user
{{ .Content }}<|im_end|>
{{ end }}{{ end }}<|im_start|>assistant
"""
PARAMETER temperature 0
`;

/** conda-forge's llama.cpp is slow on a processor, and several times slower with flash attention or a 16-bit cache. */
const SMALL_AND_QUICK = "--ctx-size 4096 --parallel 1 -fa off -ctk f32 -ctv f32".split(" ");

/** One core is left for Dogear and Postgres. A server's threads wait for each other, so one that is held up stalls them all. */
const THREADS = Math.max(1, availableParallelism() - 1);

const run = promisify(execFile);

/** With `forTools`, it serves the model of that size, and takes tools. */
export async function startOllama(logs: string, forTools?: Size): Promise<Server & { weights: string }> {
  const model = forTools ? `${MODEL}-tools:${forTools.toLowerCase()}` : MODEL;
  const ollama = await provide("ollama", "ollama");
  const host = `127.0.0.1:${await freePort()}`;
  const env = { ...inherited(), HOME: cacheFolder, OLLAMA_HOST: host, OLLAMA_NO_CLOUD: "1" };
  const server = await serve("Ollama", ollama, ["serve"], {
    env,
    logs,
    url: `http://${host}`,
    probe: "/api/version",
  });
  const modelfile = () => run(ollama, ["show", "--modelfile", model], { env });
  try {
    const { stdout } = await modelfile().catch(async () => {
      await writeFile(
        join(cacheFolder, "Modelfile"),
        `FROM ${await download(forTools ?? "135M")}\nPARAMETER num_thread ${THREADS}\n${forTools ? WITH_TOOLS : ""}`,
      );
      // With eight-bit weights it writes several times as fast on a small machine.
      await run(ollama, ["create", model, "--quantize", "q8_0", "-f", join(cacheFolder, "Modelfile")], {
        env,
        // It draws its progress even with no terminal, which for a larger model comes to megabytes.
        maxBuffer: Number.POSITIVE_INFINITY,
      });
      return modelfile();
    });
    return { ...server, model, weights: /^FROM (.*)$/m.exec(stdout)?.[1] ?? "" };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

/** It runs the file that Ollama made of the weights. */
export async function startLlama(weights: string, logs: string): Promise<Server> {
  const port = String(await freePort());
  const args = [
    "-m",
    weights,
    "--alias",
    MODEL,
    "--chat-template",
    "chatml",
    "--threads",
    String(THREADS),
    "--host",
    "127.0.0.1",
    "--port",
    port,
  ];
  const where = { env: inherited(), logs, url: `http://127.0.0.1:${port}`, probe: "/health" };
  return serve("llama.cpp", await provide("llama-server", "llama.cpp"), [...args, ...SMALL_AND_QUICK], where);
}

/** The program on the PATH, or else conda-forge's build of it for processors. */
async function provide(program: string, condaPackage: string): Promise<string> {
  const isMissing = (command: string) =>
    run(command, ["--version"]).then(
      () => false,
      (error: unknown) => codeOf(error) === "ENOENT",
    );
  await mkdir(cacheFolder, { recursive: true });
  if (!(await isMissing(program))) return program;
  const prefix = join(cacheFolder, condaPackage);
  const installed = join(prefix, "bin", program);
  if (existsSync(installed)) return installed;
  if (await isMissing("micromamba")) {
    const hint = `Install ${condaPackage} or micromamba, or point the check at a running server with --url and --model.`;
    throw badInput("no-server", `${program} is not on the PATH.`, hint);
  }
  console.log(`Installing ${condaPackage} from conda-forge, into ${prefix}.`);
  await run("micromamba", [
    "create",
    "-y",
    "-q",
    "-p",
    prefix,
    "-c",
    "conda-forge",
    `${condaPackage}=*=cpu*`,
  ]);
  return installed;
}

async function download(size: Size): Promise<string> {
  const weights = `https://huggingface.co/HuggingFaceTB/SmolLM2-${size}-Instruct/resolve/main`;
  const folder = join(cacheFolder, `weights-${size}`);
  await mkdir(folder, { recursive: true });
  for (const name of FILES.filter((each) => !existsSync(join(folder, each)))) {
    console.log(`Downloading ${name}.`);
    const { ok, status, body } = await fetch(`${weights}/${name}`);
    if (!ok || !body)
      throw badInput(
        "no-model",
        `${weights}/${name} answered ${status}.`,
        "Try again, or use --url and --model.",
      );
    await writeFile(join(folder, "unfinished"), body);
    await rename(join(folder, "unfinished"), join(folder, name));
  }
  return folder;
}

async function serve(
  name: string,
  program: string,
  args: string[],
  { env, logs, url, probe }: { env: Record<string, string>; logs: string; url: string; probe: string },
): Promise<Server> {
  const path = join(logs, `${name}.log`);
  const log = openSync(path, "w");
  const child = spawn(program, args, { env, stdio: ["ignore", log, log] });
  while (
    !(await fetch(url + probe).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (hasEnded(child)) throw badInput("no-server", `${name} did not start.`, `See ${path}.`);
    await sleep(250);
  }
  async function stop(): Promise<void> {
    if (!hasEnded(child)) await Promise.all([once(child, "exit"), child.kill()]);
  }
  return { name, url, model: MODEL, stop };
}

function hasEnded({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode !== null || signalCode !== null;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  await once(server.close(), "close");
  return port;
}
