import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Database } from "@dogear/db";
import { cleanEnvironment } from "@dogear/testing";
import type { Bench } from "../harness/bench.ts";
import type { Cost } from "../harness/measure.ts";
import { type ContenderName, costSchema, type Job } from "./protocol.ts";

/** The other configurations send `import "dogear"` to the source, for the type checker, and tsx would follow them. */
const WITHOUT_PATHS = fileURLToPath(new URL("../../../tsconfig.base.json", import.meta.url));

export interface ContenderProcess {
  db: Database;
  do(job: Job): Promise<Cost>;
}

/** Each has a process and a database of its own: one engine's async hooks and garbage would slow another. */
export async function startContender(bench: Bench, name: ContenderName): Promise<ContenderProcess> {
  const db = await bench.database({ migrated: name === "Dogear" });
  const child = fork(new URL("./child.ts", import.meta.url), [name, db.url], {
    execArgv: ["--import", import.meta.resolve("tsx")],
    env: { ...cleanEnvironment(), DOGEAR_HOME: bench.folder(), TSX_TSCONFIG_PATH: WITHOUT_PATHS },
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const exited = once(child, "exit");
  bench.defer(() => child.kill("SIGKILL") && exited);

  async function answer(): Promise<unknown> {
    const died = exited.then(() => Promise.reject(new Error(`${name}'s process ended. Its error is above.`)));
    const [message] = await Promise.race([once(child, "message"), died]);
    return message;
  }

  await answer();
  return {
    db,
    async do(job) {
      child.send(job);
      return costSchema.parse(await answer());
    },
  };
}

export async function startContenders(bench: Bench): Promise<Record<ContenderName, ContenderProcess>> {
  const start = (name: ContenderName) => startContender(bench, name);
  const [Dogear, floor, DBOS, LangGraph] = await Promise.all([
    start("Dogear"),
    start("floor"),
    start("DBOS"),
    start("LangGraph"),
  ]);
  return { Dogear, floor, DBOS, LangGraph };
}
