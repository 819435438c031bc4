import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { isLesson, lessonTitle } from "@dogear/testing/course-answers";
import { courseFiles } from "@dogear/testing/course-files";
import type { Behaviour, FakeProvider, FakeRequest } from "@dogear/testing/fake-provider";
import type { Command, Installation } from "@dogear/testing/processes";

const LESSONS = ["--yes", "--only", "lessons", "--concurrency", "1"];
const STALLED: Behaviour = { hold: { after: 600, until: new Promise(() => {}) } };

export interface Stage {
  db: Database;
  provider: FakeProvider;
  dogear: Installation;
  /** The same installation, on the demo model. */
  demo: Installation;
  /** The release's own workflow file. */
  program: string;
}

/** Leaves a course in every status, two conversations in mid-flight, and drafts: all through the command line. */
export async function fillDatabase({ db, provider, dogear, demo, program }: Stage): Promise<void> {
  const files = (slug: string) => courseFiles([2], (number) => `${slug} ${number}`);
  const when = (wanted: (request: FakeRequest) => boolean, behaviour: Behaviour) =>
    provider.script((request) => (wanted(request) ? behaviour : undefined));
  const isSecondLesson = ({ subject }: FakeRequest) =>
    isLesson(subject) && !!lessonTitle(subject)?.endsWith(" 2");

  async function generate(slug: string, ...flags: string[]): Promise<Command> {
    return dogear.spawn("generate", await dogear.writeFolder(slug, files(slug)), ...flags);
  }

  async function killAtDraft(slug: string, command: Command, signal: NodeJS.Signals): Promise<void> {
    const where = { outcome: "open", run: { workspace: { slug } }, pieces: { some: {} } } as const;
    const isStalled = () => (provider.requests.at(-1)?.sent.length ?? 0) === 600;
    do await sleep(1000);
    while (!(isStalled() && (await db.prisma.attempt.count({ where }))));
    await sleep(1000);
    await command.kill(signal);
  }

  await dogear.importFolder("new", files("new"));
  await (await generate("completed", "--yes")).ended;
  await (await generate("over-budget", ...LESSONS, "--budget", "0.02")).ended;
  const idea = await demo.writeFolder("unapproved", {
    "COURSE-BRIEF.md": files("unapproved")["COURSE-BRIEF.md"],
  });
  await demo.spawn("generate", idea).ended;

  await (await generate("restored", ...LESSONS)).ended;
  const { number } = await db.prisma.checkpoint.findFirstOrThrow({
    where: { workspace: { slug: "restored" }, kind: "document" },
    orderBy: { number: "asc" },
  });
  await dogear.run("restore", "restored", String(number), "--yes");

  when(isSecondLesson, { httpError: "bad-request" });
  for (const slug of ["failed", "cancelled", "superseded"]) await (await generate(slug, ...LESSONS)).ended;
  await dogear.run("cancel", "cancelled");
  await dogear.spawn("generate", "superseded", "--force", ...LESSONS).ended;

  when(isSecondLesson, STALLED);
  await killAtDraft("paused", await generate("paused", ...LESSONS), "SIGINT");
  await killAtDraft("interrupted", await generate("interrupted", ...LESSONS), "SIGKILL");
  await (await generate("running", ...LESSONS, "--detach")).ended;
  await killAtDraft("running", await dogear.startWorker(), "SIGKILL");
  await (await generate("queued", ...LESSONS, "--detach")).ended;

  const before = provider.requests.length;
  when(() => provider.requests.length === before + 5, { end: "no-response" });
  const reviewing = await generate("in-review", ...LESSONS, "--review");
  await provider.waitFor((_, all) => all.length === before + 5);
  await reviewing.kill("SIGKILL");

  const interview = (slug: string) =>
    dogear.spawn("run", program, "--slug", slug, "--input", JSON.stringify({ topic: slug, rounds: 4 }));
  when(({ subject }) => subject === "Question 3 on mid-flight", STALLED);
  await interview("unanswered").ended;
  await killAtDraft("mid-flight", interview("mid-flight"), "SIGKILL");

  await dogear.run("user", "add", "admin@example.org", "--role", "admin");
}
