import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { cleanEnvironment } from "@dogear/testing";
import { expect } from "vitest";
import { json, test } from "./support.ts";

const BIN = fileURLToPath(new URL("../../../bin/dogear.js", import.meta.url));
const email = "editor@example.org";

test("an operator adds a person with a password, and makes them a token and a reset link", async ({
  db,
  install,
}) => {
  const dogear = install({ DOGEAR_URL: "https://dogear.example.org/" });
  execFileSync(process.execPath, [BIN, "user", "add", "Editor@Example.org", "--password-stdin"], {
    cwd: dogear.cwd,
    env: { ...cleanEnvironment(), DATABASE_URL: db.url },
    input: "flour water salt time\n",
  });
  expect(await db.prisma.user.findMany()).toMatchObject([{ email, role: "editor" }]);

  const [token, reset, stranger] = await Promise.all([
    dogear.run("token", "create", email, "--name", "nightly"),
    json(dogear, "user", "reset-password", email),
    json(dogear, "user", "reset-password", "nobody@example.org"),
  ]);
  expect(token.stdout).toMatch(/^dogear_[\w-]{43}\n$/);
  expect(reset.value.url).toMatch(/^https:\/\/dogear\.example\.org\/reset#[\w-]{43}$/);
  expect(stranger).toMatchObject({ code: 2, value: { error: { code: "no-such-person" } } });
});
