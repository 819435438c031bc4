import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Model } from "@dogear/llm";
import { kindOf } from "@dogear/testing/course-answers";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import { PERSON, type TestRun } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  type CourseRef,
  type CourseRequest,
  courseCheckpoints,
  courseView,
  documentView,
  type Editor,
  type Imported,
  quoteCourse,
  startCourse,
  syncFolders,
} from "../../src/index.ts";
import { curriculum, type Files, type Outline, readFiles, writeFiles } from "./files.ts";
import type { Studio } from "./studio.ts";

const RATES = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15 };
export const REAL: Model = { provider: "anthropic", name: "claude-sonnet-4-6", rates: RATES };
export const DEMO: Model = { provider: "demo", name: "demo", rates: RATES };

/** A request to the provider in short, such as "lesson Wedging", "quiz Firing" or "project". */
export function callOf({ subject }: Pick<FakeRequest, "subject">): string {
  const kind = kindOf(subject);
  if (kind === "project" || kind === "curriculum") return kind;
  return `${kind} ${/"(.*?)"|the (\w+) from/.exec(subject)?.slice(1).join("")}`;
}

/** One course, as a person at the command line has it: its folder is read in before each thing they ask. */
export class TestCourse {
  readonly ref: CourseRef;
  readonly warnings: string[];
  readonly editor: Editor;
  /** The model in their settings. */
  model: Model = REAL;
  /** Under every request. A test of a stage that is off here sets this to `{}`. */
  options: CourseRequest["options"] = { blueprint: false, factCheck: false };

  constructor(
    readonly studio: Studio,
    { id, slug, warnings = [] }: CourseRef & Partial<Imported>,
    readonly root = "",
  ) {
    this.ref = { id, slug };
    this.warnings = warnings;
    this.editor = { db: studio.db, course: this.ref, actor: PERSON };
  }

  #withOptions(request: CourseRequest): CourseRequest {
    return { ...request, options: { ...this.options, ...request.options } };
  }

  sync(): Promise<string[]> {
    return syncFolders(this.studio.db, this.ref, PERSON);
  }

  async view() {
    await this.sync();
    return courseView(this.studio.db, this.ref, this.model);
  }

  async quote(request: CourseRequest = {}) {
    await this.sync();
    return quoteCourse(this.studio.db, this.ref, this.model, this.#withOptions(request));
  }

  /** The plan's verdicts other than `keep`, by key. */
  async verdicts(request?: CourseRequest): Promise<Record<string, string>> {
    const items = (await this.quote(request)).items.filter(({ verdict }) => verdict !== "keep");
    return Object.fromEntries(
      items.map(({ key, id, verdict }) => [verdict === "removed" ? `was ${id}` : key, verdict]),
    );
  }

  /** Undefined if the course was already complete. */
  async tryStart(request: CourseRequest = {}): Promise<TestRun | undefined> {
    const { db, rig, workflow } = this.studio;
    const holder = rig.holder();
    const started = await startCourse(db, this.ref, {
      actor: PERSON,
      model: this.model,
      request: this.#withOptions(request),
      holder,
    });
    return started.kind === "started" && started.lease
      ? rig.adopt(workflow, holder, started.lease)
      : undefined;
  }

  async start(request?: CourseRequest): Promise<TestRun> {
    const run = await this.tryStart(request);
    if (!run) throw new Error("The course was already complete.");
    return run;
  }

  /** Runs to the end and copies out. Resolves to the calls that the provider saw meanwhile, sorted. */
  async generate(request?: CourseRequest, status = "completed"): Promise<string[]> {
    const { requests } = this.studio.fake;
    const before = requests.length;
    const ended = await (await this.tryStart(request))?.ended();
    expect(ended?.status ?? "completed", ended?.reason ?? "").toBe(status);
    await this.sync();
    return requests.slice(before).map(callOf).sort();
  }

  /** Writes one thing at a time, and pauses a thousand characters into this call. */
  async pauseDuring(call: string, request: CourseRequest = {}): Promise<void> {
    const { fake, db } = this.studio;
    const pieces = await db.prisma.draftPiece.findMany({ select: { attemptId: true } });
    const notIn = pieces.map(({ attemptId }) => attemptId);
    fake.script((each) => (callOf(each) === call ? { after: 1000, end: "silence" } : undefined));
    const run = await this.start({ ...request, options: { ...request.options, concurrency: 1 } });
    const asked = fake.waitFor((each) => callOf(each) === call && !each.ended);
    expect(await Promise.race([asked, run.ended()])).toHaveProperty("subject");
    await expect
      .poll(() => db.prisma.draftPiece.count({ where: { attemptId: { notIn } } }))
      .toBeGreaterThan(0);
    await run.pause();
    fake.script();
    await this.sync();
  }

  /** A lesson, quiz or project by its key, or "brief" or "curriculum". */
  async document(key: string) {
    const { lessons, assessments, brief, curriculum } = await this.view();
    const all = [
      ...lessons,
      ...assessments,
      { ...brief, key: "brief" },
      { ...curriculum, key: "curriculum" },
    ];
    return documentView(this.studio.db, this.ref, all.find((each) => each.key === key)?.documentId ?? key);
  }

  checkpoints() {
    return courseCheckpoints(this.studio.db, this.ref);
  }

  /** The number of the newest checkpoint with this label. */
  async checkpoint(label: string): Promise<number> {
    const found = (await this.checkpoints()).findLast((each) => each.label === label);
    if (!found) throw new Error(`There is no checkpoint ${label}.`);
    return found.number;
  }

  files(): Promise<Record<string, string>> {
    return readFiles(this.root);
  }

  async lessonPaths(): Promise<string[]> {
    return Object.keys(await this.files()).filter((path) => path.startsWith("lessons/"));
  }

  read(path: string): Promise<string> {
    return readFile(join(this.root, path), "utf8");
  }

  write(files: Files): Promise<void> {
    return writeFiles(this.root, files);
  }

  remove(path: string): Promise<void> {
    return rm(join(this.root, path), { recursive: true });
  }

  async replace(path: string, from: string | RegExp, to: string): Promise<void> {
    const text = await this.read(path);
    expect(text).toMatch(from);
    await this.write({ [path]: text.replace(from, to) });
  }

  outline(outline: Outline): Promise<void> {
    return this.write({ "curriculum.yaml": curriculum(outline) });
  }
}
