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
import { liveWorkers, type Reader } from "@dogear/state";
import { checkWorkerSettings } from "@dogear/worker";
import { serverSettings } from "../env.ts";
import { EXIT } from "../exit-codes.ts";
import { openMenu } from "../open-course.ts";
import { describeWithheld } from "../terminal/describe-material.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, table } from "../terminal/words.ts";
import { setupOptions } from "../with-database.ts";
import { checkEnvironmentModel, connectionChecks } from "./doctor-models.ts";

export interface Finding {
  status: "ok" | "warning" | "problem";
  message: string;
  /** How to mend it. */
  hint?: string;
}

const OLDEST_NODE = [20, 19] as const;

/** Calls no model, so it costs nothing. It only asks each server what it knows of its model. */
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
  await check("model", () => checkEnvironmentModel(openMenu()));
  if (migrated) {
    const db = connect(url);
    try {
      for (const [name, look] of await connectionChecks(db.prisma)) await check(name, look);
      await check("workers", () => checkWorkers(db.prisma));
      for (const message of describeWithheld(await listWithheld(db)))
        checks.push({ name: "privacy", status: "warning", message });
    } finally {
      await db.close();
    }
  }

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

async function checkWorkers(db: Reader): Promise<Finding> {
  const workers = await liveWorkers(db);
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
