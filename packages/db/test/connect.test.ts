import { createTestDatabase } from "@dogear/testing";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { connect, explainDatabaseError, isDatabaseAway, type Transaction } from "../src/index.ts";
import { changed, errorOf, unusedPort } from "./support/processes.ts";

const database = await createTestDatabase();
const { prisma, pool } = database;
afterAll(database.close);

function connectTo(url: string, connections?: number) {
  const other = connect(url, { connections });
  onTestFinished(other.close);
  return other;
}

async function pidOf(tx: Transaction) {
  const [row] = await tx.$queryRaw<{ pid: number }[]>`SELECT pg_backend_pid() AS pid`;
  return row?.pid;
}
const kill = (pid: unknown) => pool.query("SELECT pg_terminate_backend($1, 30000)", [pid]);
const SUICIDE = "SELECT pg_terminate_backend(pg_backend_pid())";

test("timestamps are right whatever zone the server and the process are in", async () => {
  vi.stubEnv("TZ", "America/St_Johns");
  onTestFinished(() => void vi.unstubAllEnvs());
  const name = new URL(database.url).pathname.slice(1);
  await pool.query(`ALTER DATABASE ${name} SET timezone = 'Asia/Kathmandu'`);
  await pool.query(`ALTER DATABASE ${name} SET datestyle = 'German'`);
  const zoned = connectTo(database.url);
  const until = new Date("2030-01-02T03:04:05.678Z");

  await zoned.prisma.cooldown.create({ data: { service: "by-prisma", until } });
  await zoned.pool.query("INSERT INTO cooldown VALUES ('by-pg', $1)", [until]);

  const stored = await zoned.pool.query("SELECT until, extract(epoch FROM until)::float8 FROM cooldown");
  const row = { until, extract: until.getTime() / 1000 };
  expect(stored.rows).toEqual([row, row]);
  expect(await zoned.prisma.cooldown.findMany()).toMatchObject([{ until }, { until }]);
});

describe("the database counts as away", () => {
  test("when a backend is killed during a query, and the next query succeeds", async () => {
    expect(await errorOf(pool.query(SUICIDE))).toSatisfy(isDatabaseAway);
    expect(await errorOf(prisma.$executeRawUnsafe(SUICIDE))).toSatisfy(isDatabaseAway);
    expect(await errorOf(prisma.$transaction((tx) => tx.$executeRawUnsafe(SUICIDE)))).toSatisfy(
      isDatabaseAway,
    );
    expect(await prisma.workspace.count()).toBe(0);
  });

  test("when a checked-out client is killed between queries", async () => {
    const client = await pool.connect();
    onTestFinished(() => client.release());
    const ended = new Promise((resolve) => client.once("end", resolve));
    await kill((await client.query("SELECT pg_backend_pid() AS pid")).rows[0].pid);
    await ended;
    expect(await errorOf(client.query("SELECT 1"))).toSatisfy(isDatabaseAway);
  });

  test.for([
    ["a model query", (tx: Transaction) => tx.workspace.count()],
    ["a raw query", (tx: Transaction) => tx.$queryRaw`SELECT 1`],
    ["its commit", async () => {}],
  ] as const)(
    "when a transaction is killed before %s, and its connection is not leaked",
    async ([, next]) => {
      const single = connectTo(database.url, 1).prisma;
      const transaction = single.$transaction(async (tx) => {
        await kill(await pidOf(tx));
        await next(tx);
      });
      expect(await errorOf(transaction)).toSatisfy(isDatabaseAway);
      expect(await single.workspace.count()).toBe(0);
    },
  );

  test("when a transaction is killed for sitting idle", async () => {
    const transaction = prisma.$transaction(async (tx) => {
      const pid = await pidOf(tx);
      await tx.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 1`;
      const backends = async () =>
        (await pool.query("SELECT FROM pg_stat_activity WHERE pid = $1", [pid])).rowCount;
      await expect.poll(backends).toBe(0);
      await tx.workspace.count();
    });
    expect(await errorOf(transaction)).toSatisfy(isDatabaseAway);
  });

  test("when Prisma gives up on a transaction, or on starting one", async () => {
    const slow = prisma.$transaction((tx) => tx.$executeRaw`SELECT pg_sleep(0.1)`, { timeout: 10 });
    expect(await errorOf(slow)).toSatisfy(isDatabaseAway);

    const full = connectTo(database.url, 1);
    const held = await full.pool.connect();
    const error = await errorOf(full.prisma.$transaction(async () => {}, { maxWait: 10 }));
    held.release();
    expect(error).toSatisfy(isDatabaseAway);
  });

  test("when no connection comes free in time", async () => {
    const full = connectTo(database.url, 1);
    const held = await full.pool.connect();
    onTestFinished(() => held.release());
    full.pool.options.connectionTimeoutMillis = 10;
    expect(await errorOf(full.pool.query("SELECT 1"))).toSatisfy(isDatabaseAway);
    expect(await errorOf(full.prisma.workspace.count())).toSatisfy(isDatabaseAway);
  });

  test("when a transaction is chosen as a deadlock's victim", async () => {
    let holding = 0;
    const cross = (first: number, second: number) =>
      prisma.$transaction(async (tx) => {
        await tx.$executeRaw`SET LOCAL deadlock_timeout = 20`;
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(${first})`;
        holding += 1;
        await vi.waitUntil(() => holding === 2, { timeout: 60_000 });
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(${second})`;
      });
    expect(await errorOf(Promise.all([cross(1, 2), cross(2, 1)]))).toSatisfy(isDatabaseAway);
  });

  test("when a transaction cannot be serialised", async () => {
    const touch = (tx: Transaction) =>
      tx.cooldown.upsert({
        where: { service: "contended" },
        create: { service: "contended", until: new Date() },
        update: { until: new Date() },
      });
    const stale = async (tx: Transaction) => {
      await tx.cooldown.count();
      await touch(prisma);
      await touch(tx);
    };
    const transaction = prisma.$transaction(stale, { isolationLevel: "RepeatableRead" });
    expect(await errorOf(transaction)).toSatisfy(isDatabaseAway);
  });
});

test("a broken constraint or a mistake in the code does not count as away", async () => {
  const data = { service: "twice", until: new Date() };
  await prisma.cooldown.create({ data });
  const committed = await prisma.$transaction(async (tx) => ({ count: () => tx.workspace.count() }));
  const mistakes = [
    () => prisma.cooldown.create({ data }),
    () => prisma.$transaction((tx) => tx.cooldown.create({ data })),
    () => prisma.cooldown.findUniqueOrThrow({ where: { service: "nobody" } }),
    () => prisma.$queryRaw`SELEC 1`,
    () => pool.query("INSERT INTO cooldown VALUES ('twice', now())"),
    () => pool.query("SELECT $1::int, $2::int", [1]),
    () => pool.query("SELECT $1::text", ["\0"]),
    committed.count,
    async () => fetch(`http://127.0.0.1:${await unusedPort()}`),
  ];
  for (const mistake of mistakes) {
    const error = await errorOf(mistake());
    expect(error).not.toSatisfy(isDatabaseAway);
    expect(explainDatabaseError(error, database.url)).toBe(error);
  }
});

test.for([
  ["database-unreachable", true, async () => ({ port: String(await unusedPort()) })],
  ["database-login-refused", false, async () => ({ password: "not-the-secret" })],
  ["database-missing", false, async () => ({ pathname: "/nowhere" })],
] as const)("%s is explained, by any route, without the password", async ([code, isAway, change]) => {
  const { prisma, pool, url } = connectTo(changed(database.url, await change()));
  const routes = [
    () => pool.query("SELECT 1"),
    () => prisma.workspace.count(),
    () => prisma.$queryRaw`SELECT 1`,
    () => prisma.$transaction(async () => {}),
  ];
  for (const route of routes) {
    const error = await errorOf(route());
    const explained = explainDatabaseError(error, url);
    expect(explained).toMatchObject({ name: "DogearError", code });
    expect(String(explained)).not.toContain(new URL(url).password);
    expect([isDatabaseAway(error), isDatabaseAway(explained)]).toEqual([isAway, isAway]);
  }
});

test("a connection that a full disk turns away, with no code of its own, is an outage", () => {
  const fatal = (message) => Object.assign(new Error(message), { code: "XX000", severity: "FATAL" });
  expect(fatal("could not write init file")).toSatisfy(isDatabaseAway);
  expect(fatal("cache lookup failed for relation 1")).not.toSatisfy(isDatabaseAway);
});
