import { listWithheld } from "@dogear/course";
import { connect } from "@dogear/db";
import {
  databaseSettings,
  describeDatabase,
  migrate,
  migrationStatus,
  startPrivatePostgres,
} from "@dogear/db/setup";
import { DogearError } from "@dogear/errors";
import { chooseModel, isSimulated, modelId, openModels, readModelSettings } from "@dogear/llm";
import { liveWorkers } from "@dogear/state";
import { checkWorkerSettings } from "@dogear/worker";
import { serverSettings } from "../env.ts";
import { EXIT } from "../exit-codes.ts";
import { describeWithheld } from "../terminal/describe-withheld.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, table } from "../terminal/words.ts";
import { setupOptions } from "../with-database.ts";

interface Finding {
  status: "ok" | "warning" | "problem";
  message: string;
  /** How to mend it. */
  hint?: string;
}

const OLDEST_NODE = [20, 19] as const;

/** Calls no model, so it costs nothing, and cannot tell whether a key is good. */
export async function doctor(out: Output): Promise<number> {
  const checks: (Finding & { name: string })[] = [];
  async function check(name: string, look: () => Finding | Promise<Finding>): Promise<boolean> {
    try {
      checks.push({ name, ...(await look()) });
    } catch (error) {
      if (!(error instanceof DogearError)) throw error;
      checks.push({ name, status: "problem", message: error.message, hint: error.hint });
    }
    return checks.at(-1)?.status !== "problem";
  }

  let url = "";
  await check("node", checkNode);
  await check("settings", checkSettings);
  const reachable = await check("database", async () => {
    const own = databaseSettings().url;
    url = own ?? (await startPrivatePostgres(setupOptions(out)));
    await migrationStatus(url);
    return {
      status: "ok",
      message: `${own ? "Postgres" : "The private Postgres"} answers at ${describeDatabase(url)}.`,
    };
  });
  const migrated = reachable && (await check("migrations", () => checkMigrations(url)));
  await check("model", checkModel);
  if (migrated) await check("workers", () => checkWorkers(url));
  for (const message of migrated ? await findWithheld(url) : [])
    checks.push({ name: "privacy", status: "warning", message });

  out.say(
    ...table(
      checks.map(({ status, name, message, hint }) => [
        status,
        name,
        [message, hint].filter(Boolean).join(" "),
      ]),
    ),
  );
  const healthy = checks.every(({ status }) => status !== "problem");
  out.answer({ healthy, checks });
  return healthy ? EXIT.done : EXIT.failed;
}

function checkNode(): Finding {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  const message = `Node ${process.versions.node}.`;
  const recent = major > OLDEST_NODE[0] || (major === OLDEST_NODE[0] && minor >= OLDEST_NODE[1]);
  return recent
    ? { status: "ok", message }
    : { status: "problem", message, hint: `Install Node ${OLDEST_NODE.join(".")} or later.` };
}

function checkSettings(): Finding {
  checkWorkerSettings();
  const { host, port } = serverSettings();
  return { status: "ok", message: `The dashboard's address is ${host}, port ${port}.` };
}

async function checkMigrations(url: string): Promise<Finding> {
  await migrate(url);
  return {
    status: "ok",
    message: `Up to date, with ${count((await migrationStatus(url)).applied.length, "migration")}.`,
  };
}

async function checkModel(): Promise<Finding> {
  const settings = readModelSettings();
  const model = await chooseModel(settings);
  openModels(settings).require(model.provider);
  if (isSimulated(model)) {
    const hint = "For a real one, set DOGEAR_MODEL to anthropic:NAME or openai:NAME, and its key.";
    return { status: "ok", message: "The demo model: its text and prices are simulated.", hint };
  }
  if (!model.rates) {
    return {
      status: "warning",
      message: `${modelId(model)}, price unknown.`,
      hint: "Set DOGEAR_PRICE to see costs and keep a budget.",
    };
  }
  const { input, output } = model.rates;
  return {
    status: "ok",
    message: `${modelId(model)}, at $${input} in and $${output} out for a million tokens. Its key was not tried.`,
  };
}

async function findWithheld(url: string): Promise<string[]> {
  const db = connect(url);
  return describeWithheld(await listWithheld(db).finally(() => db.close()));
}

async function checkWorkers(url: string): Promise<Finding> {
  const db = connect(url);
  const workers = await liveWorkers(db.prisma).finally(() => db.close());
  if (workers.length === 0) {
    const hint = `Courses started in the dashboard wait for one: run ${command("start")}, or ${command("worker")}.`;
    return { status: "warning", message: "No worker is running.", hint };
  }
  const services = [...new Set(workers.flatMap((worker) => worker.services))];
  return {
    status: "ok",
    message: `${count(workers.length, "worker")} running, for: ${services.join(", ")}.`,
  };
}
