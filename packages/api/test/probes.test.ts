import { readTotals } from "@dogear/state/operations";
import { createTestDatabase } from "@dogear/testing";
import { test as withRig } from "@dogear/testing/rig";
import { expect } from "vitest";
import { type Dashboard, openDashboard } from "../src/access/dashboard.ts";
import { answerHealth, answerMetrics } from "../src/operations/answer-probes.ts";
import { formatMetrics } from "../src/operations/format-metrics.ts";
import { createToken } from "../src/team/tokens.ts";

const open = (databaseUrl: string) => openDashboard({ databaseUrl, host: undefined, publicUrl: undefined });

const test = withRig.extend<{ dashboard: Dashboard }>({
  async dashboard({ rig }, use) {
    const dashboard = open(rig.db.url);
    await use(dashboard);
    await dashboard.services.db.close();
  },
});

function scrape(dashboard: Dashboard, token?: string): Promise<Response> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return answerMetrics(new Request("http://127.0.0.1/api/metrics", { headers }), dashboard);
}

test("health counts the live workers, and says no more", async ({ rig, dashboard }) => {
  const worker = (expiresAt: Date) => ({ id: crypto.randomUUID(), name: "a worker", expiresAt });
  await rig.db.prisma.worker.createMany({
    data: [worker(new Date(0)), worker(new Date(Date.now() + 600_000))],
  });
  const response = await answerHealth(dashboard);
  expect([response.status, await response.json()]).toEqual([200, { status: "ok", workers: 1 }]);
});

withRig("health is 503 without the database, and gives no reason", async () => {
  const dropped = await createTestDatabase();
  await dropped.close();
  const dashboard = open(dropped.url);
  const response = await answerHealth(dashboard);
  await dashboard.services.db.close();
  expect([response.status, await response.json()]).toEqual([503, { status: "unavailable" }]);
});

test("metrics are for a viewer's token, and not for a stranger", async ({ rig: { db }, dashboard }) => {
  const email = "viewer@example.org";
  await db.prisma.user.create({ data: { id: crypto.randomUUID(), email, name: "Viewer", role: "viewer" } });
  const { token } = await createToken({ db, actor: email }, email, { name: "prometheus" });

  expect((await scrape(dashboard)).status).toBe(401);
  expect((await scrape(dashboard, "dogear_wrong")).status).toBe(401);
  const response = await scrape(dashboard, token);
  expect(response.headers.get("content-type")).toContain("version=0.0.4");
  expect(await response.text()).toContain('# TYPE dogear_runs gauge\ndogear_runs{status="queued"} 0\n');
});

test("the demo's figures are kept apart, and a model's name is escaped", async ({ rig }) => {
  const targets = ["demo", 'openai:a"b\\c\nd'];
  const lines = formatMetrics({
    ...(await readTotals(rig.db.prisma)),
    spend: targets.map((target, index) => ({ target, micros: 1_500_000 + index, unpriced: 0 })),
    usage: targets.map((target, index) => ({ target, name: "output", amount: 7 + index })),
  }).split("\n");

  expect(lines.filter((line) => /^\w+(tokens|dollars)/.test(line))).toEqual([
    String.raw`dogear_tokens{model="openai:a\"b\\c\nd",kind="output"} 8`,
    String.raw`dogear_spend_dollars{model="openai:a\"b\\c\nd"} 1.500001`,
    'dogear_simulated_tokens{kind="output"} 7',
    "dogear_simulated_spend_dollars 1.5",
  ]);
});
