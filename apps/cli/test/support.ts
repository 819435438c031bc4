import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cleanEnvironment, createTestDatabase } from "@dogear/testing";
import { courseAnswer, isLesson, lessonTitle } from "@dogear/testing/course-answers";
import { startFakeProvider } from "@dogear/testing/fake-provider";
import { Installation } from "@dogear/testing/processes";
import { test as base } from "vitest";

export { courseFiles } from "@dogear/testing/course-files";

export const LESSONS_ONLY = ["--yes", "--only", "lessons"];
export const FIXTURES = fileURLToPath(new URL("../../../packages/testing/fixtures", import.meta.url));

// Builds the bundle if it is stale, so that no test sees that in its output.
execFileSync(process.execPath, [fileURLToPath(new URL("../../../bin/dogear.js", import.meta.url)), "--help"]);

export const test = base
  .extend("db", async ({ task: _ }, { onCleanup }) => {
    const db = await createTestDatabase();
    onCleanup(() => db.close());
    return db;
  })
  .extend("provider", async ({ task: _ }, { onCleanup }) => {
    const provider = await startFakeProvider({ answer: courseAnswer, chunkCharacters: 300 });
    onCleanup(() => provider.close());
    return provider;
  })
  /** Makes an installation with some settings changed. All of them share a database and a working folder. */
  .extend("install", async ({ db, provider }, { onCleanup }) => {
    const cwd = await mkdtemp(join(tmpdir(), "dogear-cli-"));
    const made = [];
    onCleanup(async () => {
      await Promise.all(made.map((installation) => installation.stop()));
      await rm(cwd, { recursive: true, force: true });
    });
    // Empty settings keep a .env in the checkout from supplying any.
    const usual = { DOGEAR_PRICE: "", DOGEAR_RETRY_BASE_SECONDS: "0.01", DATABASE_URL: db.url };
    // Work that a killed command has kept must not be left in the user's own home.
    usual.DOGEAR_HOME = process.env.DOGEAR_HOME;
    return (settings = {}, launcher = undefined) => {
      made.push(
        new Installation(
          cwd,
          { ...cleanEnvironment(), ...usual, ...provider.env("anthropic"), ...settings },
          launcher?.(cwd),
        ),
      );
      return made.at(-1);
    };
  })
  .extend("dogear", ({ install }) => install());

/** Runs a command with --json, whose stdout must then be one JSON value. */
export async function json(dogear, ...args) {
  const { code, stdout, stderr } = await dogear.spawn(...args, "--json").ended;
  return { code, stderr, value: JSON.parse(stdout) };
}

export const numberOf = (request) =>
  isLesson(request.subject) ? Number(lessonTitle(request.subject).match(/\d+$/)) : 0;

/** Stalls the lessons after the first `count` part of the way through, until the returned function is called. */
export function holdAfter(provider, count) {
  let release = () => {};
  const until = new Promise((resolve) => {
    release = resolve;
  });
  provider.script((request) => (numberOf(request) > count ? { hold: { after: 600, until } } : undefined));
  return release;
}

/** Resolves once the database holds some of `count` different lessons' drafts. */
export async function draftsSaved(db, expect, count) {
  const held = { outcome: "open", pieces: { some: {} } };
  await expect.poll(() => db.prisma.attempt.count({ where: held })).toBe(count);
}

/** The lesson files of a folder, by name. */
export async function lessonFiles(folder) {
  const names = await readdir(join(folder, "lessons")).catch(() => []);
  const read = async (name) => [name, await readFile(join(folder, "lessons", name), "utf8")];
  return Object.fromEntries(await Promise.all(names.filter((name) => name.endsWith(".md")).map(read)));
}
