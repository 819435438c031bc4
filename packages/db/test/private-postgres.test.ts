import { execFileSync, spawn } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createTestHome } from "@dogear/testing";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { layoutOf } from "../src/cluster/layout.ts";
import { choosePort } from "../src/cluster/port.ts";
import { serverUserOf } from "../src/cluster/server-user.ts";
import { reviveIfWanted } from "../src/cluster/start.ts";
import { connect, isDatabaseAway } from "../src/index.ts";
import {
  databaseSettings,
  privatePostgresStatus,
  startPrivatePostgres,
  stopPrivatePostgres,
  watchPrivatePostgres,
} from "../src/setup.ts";
import { errorOf, listen, openInProcess } from "./support/processes.ts";

afterEach(() => void vi.unstubAllEnvs());

function emptyHome(): string {
  const { home, remove } = createTestHome();
  onTestFinished(remove);
  return home;
}

describe("one cluster", () => {
  const { home, remove } = createTestHome("dogear tést's home ");
  const layout = layoutOf(home);
  const pidFile = join(layout.data, "postmaster.pid");
  let urls: string[] = [];
  afterAll(remove);

  beforeAll(async () => {
    mkdirSync(join(home, "postgres.new-cut/data"), { recursive: true });
    writeFileSync(join(home, "postgres.new-cut/data/PG_VERSION"), "15\n");
    const opened = await Promise.all([1, 2, 3].map(() => openInProcess({ DOGEAR_HOME: home })));
    urls = opened.map(({ url }) => url);
  });

  async function running() {
    await startPrivatePostgres({ home });
    const status = privatePostgresStatus({ home });
    if (status.state !== "running") throw new Error(`Postgres is ${status.state}`);
    const database = connect(status.url);
    onTestFinished(database.close);
    return { ...status, ...database };
  }

  test("commands that start it at once, after a half-finished initdb, share a server that outlives them", () => {
    expect(new Set(urls).size).toBe(1);
    expect(privatePostgresStatus({ home })).toMatchObject({ state: "running", url: urls[0] });
    expect(existsSync(join(home, "postgres.new-cut"))).toBe(false);
  });

  test("it is durable, private, and in a process group of its own", async () => {
    const { pool, pid } = await running();
    const expected = {
      fsync: "on",
      listen_addresses: "127.0.0.1",
      unix_socket_directories: "",
      server_encoding: "UTF8",
    };
    for (const [name, value] of Object.entries(expected)) {
      expect((await pool.query(`SHOW ${name}`)).rows).toEqual([{ [name]: value }]);
    }
    expect(statSync(layout.password).mode & 0o777).toBe(0o600);
    expect(Number(execFileSync("ps", ["-p", String(pid), "-o", "pgid="]))).toBe(pid);
  });

  test("after kill -9 it comes back on the same port, where an open pool finds its commits", async () => {
    const { prisma, pool, pid, url } = await running();
    await prisma.cooldown.create({ data: { service: "before-the-crash", until: new Date() } });
    const held = await pool.connect();
    const query = errorOf(held.query("SELECT pg_sleep(600)"));

    process.kill(pid, "SIGKILL");
    expect(await query).toSatisfy(isDatabaseAway);
    held.release(true);
    expect(await errorOf(prisma.cooldown.count())).toSatisfy(isDatabaseAway);

    expect(await startPrivatePostgres({ home })).toBe(url);
    expect(await prisma.cooldown.count()).toBe(1);
  });

  test("those who watch it start it again once after a plain kill, and not after a stop", async () => {
    const { pid, pool } = await running();
    const client = await pool.connect();
    const said = [];
    const watches = [1, 2].map(() => watchPrivatePostgres({ home, warn: (line) => said.push(line) }));
    process.kill(pid, "SIGTERM");
    await expect.poll(() => said).not.toEqual([]);
    client.release(true);
    await Promise.all(watches.map((stop) => stop()));
    expect(said).toEqual([expect.stringContaining("has been started again")]);
    expect(privatePostgresStatus({ home }).state).toBe("running");

    await stopPrivatePostgres({ home });
    expect(await reviveIfWanted(layout)).toBeUndefined();
    expect(privatePostgresStatus({ home }).state).toBe("stopped");
  });

  test("after a power cut, a pid that now belongs to another process is neither trusted nor signalled", async () => {
    const { pid } = await running();
    const record = readFileSync(pidFile, "utf8");
    expect(await stopPrivatePostgres({ home })).toBe(true);
    const stranger = spawn("sleep", ["600"], { ...serverUserOf(layout), cwd: "/" });
    onTestFinished(() => void stranger.kill());
    writeFileSync(pidFile, record.replace(String(pid), String(stranger.pid)));
    const claim = join(layout.lock, `${stranger.pid}-before-the-cut`);
    writeFileSync(claim, "");
    utimesSync(claim, 1, 1);

    expect(privatePostgresStatus({ home }).state).toBe("stopped");
    expect(await stopPrivatePostgres({ home })).toBe(false);
    expect(await (await running()).prisma.workspace.count()).toBe(0);
    expect(stranger.signalCode).toBeNull();
  });

  test("it keeps a port that a dying server holds for a moment longer", async () => {
    const { port } = await running();
    await stopPrivatePostgres({ home });
    const { server: dying } = await listen(port);

    const choosing = choosePort(layout);
    // Its first look has been answered by now.
    await setImmediate();
    dying.close();
    expect(await choosing).toBe(port);
  });

  test("it moves to another port when its own has been taken", async () => {
    const { port } = await running();
    await stopPrivatePostgres({ home });
    await listen(port);
    expect((await running()).port).not.toBe(port);
  });

  test("a server that cannot start says why", async () => {
    await stopPrivatePostgres({ home });
    chmodSync(layout.data, 0o777);
    onTestFinished(() => chmodSync(layout.data, 0o700));
    await expect(startPrivatePostgres({ home })).rejects.toThrow(/did not start: .*invalid permissions/);
  });
});

describe("data of a version that is not installed", () => {
  function homeOfVersion99(): string {
    const home = emptyHome();
    const { data, cluster } = layoutOf(home);
    const user = serverUserOf(layoutOf(home));
    mkdirSync(data, { recursive: true });
    writeFileSync(join(data, "PG_VERSION"), "99\n");
    if (user) execFileSync("chown", ["-R", String(user.uid), cluster]);
    const tools = emptyHome();
    writeFileSync(join(tools, "micromamba"), `#!/bin/sh\necho "$@" > "$0.args"\nexit 1\n`, { mode: 0o755 });
    vi.stubEnv("PATH", `${tools}:${process.env.PATH}`);
    return home;
  }
  const installerArgs = () => join(String(process.env.PATH?.split(":")[0]), "micromamba.args");

  test("is refused with the command that installs it, which is not run unasked", async () => {
    const home = homeOfVersion99();
    await expect(startPrivatePostgres({ home, confirm: async () => false })).rejects.toMatchObject({
      code: "postgres-version-missing",
      hint: expect.stringMatching(/micromamba create .* postgresql=99$/),
    });
    expect(existsSync(installerArgs())).toBe(false);
  });

  test("has that version installed once a person agrees, and a failure is reported", async () => {
    const home = homeOfVersion99();
    await expect(startPrivatePostgres({ home, confirm: async () => true })).rejects.toThrow(
      "Installing PostgreSQL failed",
    );
    expect(readFileSync(installerArgs(), "utf8")).toContain("conda-forge postgresql=99");
  });
});

test.runIf(process.getuid?.() === 0)("root is told of a closed folder, which stays closed", async () => {
  const closed = emptyHome();
  writeFileSync(join(closed, "diary.txt"), "");
  for (const home of [join(closed, "home"), closed]) {
    await expect(startPrivatePostgres({ home })).rejects.toThrow(`cannot enter ${closed}.`);
  }
  expect(statSync(closed).mode & 0o777).toBe(0o700);
});

test("a home that is a file is explained", async () => {
  const home = join(emptyHome(), "file");
  writeFileSync(home, "");
  await expect(startPrivatePostgres({ home })).rejects.toMatchObject({ code: "home-unusable" });
});

test.for([
  "localhost:5432",
  "mysql://u:secret@db/x",
  "postgres://u:12/secret@db/x",
  "postgres://u:12#secret@db/x",
])("DATABASE_URL=%s is refused without being shown", (url) => {
  vi.stubEnv("DATABASE_URL", url);
  expect(databaseSettings).toThrow(/^DATABASE_URL is not a Postgres address\.$/);
});

test.for([
  "postgres://u:p%2F@db:6432/x?sslmode=require",
  "postgresql:///x?host=/run/postgresql",
  "postgres://u@/x?host=/tmp",
])("DATABASE_URL=%s is accepted", (url) => {
  vi.stubEnv("DATABASE_URL", url);
  expect(databaseSettings().url).toBe(url);
});
