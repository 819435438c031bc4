import { createTestDatabase } from "@dogear/testing";
import { findPgBouncer, startPgBouncer } from "@dogear/testing/pgbouncer";
import { expect, onTestFinished, test } from "vitest";
import { connect, isDatabaseAway, prepared } from "../src/index.ts";
import { migrate, migrationStatus } from "../src/setup.ts";
import { changed, errorOf } from "./support/processes.ts";

const JIT_SET_HERE = "SELECT setting FROM pg_settings WHERE name = 'jit' AND source = 'session'";

test.skipIf(!findPgBouncer())("migrations, timestamps and errors all hold through PgBouncer", async () => {
  const direct = await createTestDatabase({ migrated: false });
  onTestFinished(direct.close);
  await direct.pool.query(
    `ALTER DATABASE ${new URL(direct.url).pathname.slice(1)} SET timezone = 'Asia/Tokyo'`,
  );
  const { url, stop } = await startPgBouncer(direct.url, 2);
  onTestFinished(stop);

  await Promise.all(Array.from({ length: 5 }, () => migrate(url)));
  expect(await migrationStatus(direct.url)).toMatchObject({ pending: [], queueReady: true });

  const { prisma, pool, close } = connect(url);
  onTestFinished(close);
  const until = new Date("2030-01-02T03:04:05.678Z");
  const writeTen = (batch: string) =>
    Promise.all(
      [..."0123456789"].map((n) => prisma.cooldown.create({ data: { service: batch + n, until } })),
    );
  await writeTen("a");
  // The same clients go on over new server connections, which never saw their SET.
  for (let kills = 0; kills < 2; kills++) {
    expect(await errorOf(pool.query("SELECT pg_terminate_backend(pg_backend_pid())"))).toSatisfy(
      isDatabaseAway,
    );
  }
  await writeTen("b");
  expect((await direct.pool.query("SELECT DISTINCT until FROM cooldown")).rows).toEqual([{ until }]);

  // Each statement goes to the other server connection, which would not know it by name.
  for (const number of [1, 2, 3, 4]) {
    expect(await prisma.$queryRaw(prepared`SELECT ${number}::int AS number`)).toEqual([{ number }]);
  }
  expect((await pool.query("SELECT FROM pg_prepared_statements")).rowCount).toBe(0);
  expect((await pool.query(JIT_SET_HERE)).rows).toEqual([]);

  await expect(migrate(changed(url, { password: "wrong" }))).rejects.toMatchObject({
    code: "database-login-refused",
  });
  await expect(migrate(changed(url, { pathname: "/nowhere" }))).rejects.toMatchObject({
    code: "database-missing",
  });
});

test("without a pooler, a marked statement is planned once, and no other is kept", async () => {
  const db = await createTestDatabase({ migrated: false, connections: 1 });
  onTestFinished(db.close);
  for (const number of [1, 2, 3]) {
    await db.prisma.$queryRaw`SELECT ${number}::int AS unmarked`;
    await db.prisma.$queryRaw(prepared`SELECT ${number}::int AS marked`);
    await db.queryPrepared("SELECT $1::int AS pooled", [number]);
  }
  const { rows } = await db.pool.query(`
    SELECT substring(statement FROM '\\w+$') AS name, (generic_plans + custom_plans)::int AS uses
    FROM pg_prepared_statements ORDER BY 1`);
  expect(rows).toEqual([
    { name: "marked", uses: 3 },
    { name: "pooled", uses: 3 },
  ]);
});

test("without a pooler, Postgres is told not to compile statements", async () => {
  const db = await createTestDatabase({ migrated: false });
  onTestFinished(db.close);
  expect((await db.pool.query(JIT_SET_HERE)).rows).toEqual([{ setting: "off" }]);
});
