import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Argument, Command } from "commander";
import { exitWith, SetupError } from "../../bootstrap/run.js";
import { providePostgres } from "../../checks/provide-programs.ts";
import { Consumer } from "./consumer.ts";
import { checkContents } from "./contents.ts";
import { COURSE, checkGenerate } from "./course.ts";
import { checkDashboard } from "./dashboard.ts";
import { install, SOURCES } from "./install.ts";
import { checkAiSdk, checkImport, checkRun, checkTypes } from "./library.ts";

const STAGES = ["install-tarball", "use-tarball", "install-git", "use-git"];

const program = new Command("npm run check:package --")
  .description("Installs Dogear outside the checkout, from a tarball and from a git URL, and uses it.")
  .addArgument(new Argument("[stages...]", "default: all").choices(STAGES))
  .option("--folder <path>", "where to install, and to keep it for later stages (default: a temporary one)")
  .option("--node <path>", "the Node to use it with", process.execPath)
  .option("--user <name>", "as root, the user to use it as, who cannot write to the installation")
  .parse();
const flags = program.opts<{ folder?: string; node: string; user?: string }>();

/** With a space in it, and open to the user that Postgres runs as. */
async function scratch(parent: string): Promise<string> {
  await mkdir(parent, { recursive: true });
  const folder = await mkdtemp(join(parent, "dogear check "));
  await chmod(folder, 0o755);
  return folder;
}

async function use(project: string): Promise<void> {
  const installed = join(project, "node_modules/dogear");
  if (!existsSync(installed))
    throw new SetupError(`Nothing is installed in ${project}. Run its install stage.`);
  console.log(`Contents: ${await checkContents(installed)}`);
  await providePostgres();
  const consumer = new Consumer(project, await scratch(tmpdir()), {
    node: resolve(flags.node),
    user: flags.user,
  });
  await consumer.write(
    Object.fromEntries(Object.entries(COURSE).map(([path, text]) => [`bread/${path}`, text])),
  );
  const checks = {
    "dogear start": checkDashboard,
    "dogear generate": checkGenerate,
    "dogear run": checkRun,
    import: checkImport,
    Types: checkTypes,
    "dogear/ai": checkAiSdk,
  };
  try {
    for (const [name, check] of Object.entries(checks)) console.log(`${name}: ${await check(consumer)}`);
  } finally {
    await consumer.dogear(["stop"]);
    await rm(consumer.home, { recursive: true });
  }
}

const folder = flags.folder ? resolve(flags.folder) : await scratch(tmpdir());
try {
  await mkdir(folder, { recursive: true });
  for (const stage of program.args.length > 0 ? program.args : STAGES) {
    console.log(`\n== ${stage}`);
    const way = stage.endsWith("git") ? "git" : "tarball";
    const project = join(folder, `from ${way}`);
    if (stage.startsWith("use")) await use(project);
    // The tarball must need no script, and so no build tool.
    else await install(project, await SOURCES[way](folder), way === "git");
    console.log(`== ${stage} passed`);
  }
} catch (error) {
  console.error(`What was installed is kept in ${folder}.`);
  exitWith(error);
}
if (!flags.folder) await rm(folder, { recursive: true });
