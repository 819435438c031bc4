import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "vitest";
import { courseFiles, FIXTURES, json, test } from "./support.ts";

async function expectRefusal(command, code, message) {
  const outcome = await command.ended;
  expect(outcome.stderr).toMatch(message);
  expect(outcome.stderr).not.toMatch(/\n\s+at /);
  expect(outcome.code).toBe(code);
}

test("a missing folder or bad YAML names the cause, and stores nothing", async ({ dogear, db }) => {
  await Promise.all([
    expectRefusal(dogear.spawn("import", "nowhere"), 2, /There is no folder at nowhere\.\nCheck the path/),
    expectRefusal(dogear.spawn("generate", "nowhere"), 2, /no course or folder named "nowhere"/),
    expectRefusal(
      dogear.spawn("import", join(FIXTURES, "curricula/invalid")),
      2,
      /curriculum\.yaml.*line 3[\s\S]*colon/,
    ),
  ]);
  expect(await db.prisma.workspace.count()).toBe(0);
});

test("bad usage and bad settings exit 2, also with --json", async ({ dogear, install, db }) => {
  await dogear.importFolder("bread", courseFiles([1]));
  await dogear.writeFolder("elsewhere/bread", courseFiles([2]));
  await Promise.all([
    expectRefusal(dogear.spawn("generate", "bread", "--concurrency", "0"), 2, /whole number from 1 to 500/),
    expectRefusal(dogear.spawn("generate", "bread", "--resume"), 2, /never been started/),
    expectRefusal(dogear.spawn("generate", "bread", "--instruction", "Be brief"), 2, /goes with --rewrite/),
    expectRefusal(dogear.spawn("status", "bread/curriculum.yaml/x"), 2, /There is no folder at/),
    expectRefusal(install({ DOGEAR_RETENTION_DAYS: "a week" }).spawn("worker"), 2, /DOGEAR_RETENTION_DAYS/),
    expectRefusal(
      dogear.spawn("import", "elsewhere/bread"),
      2,
      /already a course "bread"[\s\S]*--slug NAME.*--link/,
    ),
    expectRefusal(
      install({ DOGEAR_MODEL: "claude" }).spawn("generate", "bread"),
      2,
      /DOGEAR_MODEL[\s\S]*anthropic:NAME/,
    ),
    expectRefusal(
      install({ ANTHROPIC_API_KEY: "" }).spawn("generate", "bread", "--yes"),
      2,
      /Set ANTHROPIC_API_KEY/,
    ),
  ]);
  expect(await json(dogear, "status", "--nonsense")).toMatchObject({
    code: 2,
    value: { error: { code: "bad-usage" } },
  });
  expect(await db.prisma.run.count()).toBe(0);
});

test("a taken port and an unreachable database each say what to do", async ({ dogear, install }) => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await expectRefusal(
    dogear.spawn("web", "--port", String(port)),
    2,
    /Port \d+ is already in use\.\n.*--port/,
  );

  await once(server.close(), "close");
  const lost = install({ DATABASE_URL: `postgresql://dogear:hunter22@127.0.0.1:${port}/dogear` });
  const status = lost.spawn("status");
  await expectRefusal(status, 1, /DATABASE_URL/);
  expect(status.output).not.toContain("hunter22");
  const { code, value } = await json(lost, "doctor");
  expect(code).toBe(1);
  expect(value.checks.filter(({ status }) => status === "problem").map(({ name }) => name)).toEqual([
    "database",
  ]);
});

test("settings are read from a .env file as Windows saves it", async ({ dogear }) => {
  await dogear.writeFolder(".", { ".env": "\uFEFFPORT=4321\r\nDOGEAR_MODEL=overruled\r\n" });
  const { code, value } = await json(dogear, "doctor");
  expect(code).toBe(0);
  expect(value.checks.find(({ name }) => name === "settings").message).toContain("port 4321");
  expect(value.checks.find(({ name }) => name === "workers")).toMatchObject({ status: "warning" });
});

test("a folder named .env is passed over, and doctor finds a bad setting of the workers", async ({
  install,
}) => {
  const dogear = install({ DOGEAR_WORKER_RUNS: "many" });
  await dogear.writeFolder(".env", { "pyvenv.cfg": "home = /usr/bin" });
  const { value } = await json(dogear, "doctor");
  expect(value.checks.filter(({ status }) => status === "problem")).toMatchObject([
    { name: "settings", message: expect.stringContaining("DOGEAR_WORKER_RUNS") },
  ]);
});
