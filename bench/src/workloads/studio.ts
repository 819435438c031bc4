import assert from "node:assert/strict";
import { type CourseRef, type CourseRequest, createCourse, startCourse } from "@dogear/course";
import type { Database } from "@dogear/db";
import { chooseModel, type Model, readModelSettings } from "@dogear/llm";
import { latestRun, listDocuments, type RunView, readContent } from "@dogear/state";
import { courseAnswer, lessonTitle } from "@dogear/testing/course-answers";
import { courseFiles } from "@dogear/testing/course-files";
import {
  type FakeProvider,
  type FakeProviderOptions,
  type FakeRequest,
  startFakeProvider,
} from "@dogear/testing/fake-provider";
import type { Command, Installation } from "@dogear/testing/processes";
import type { Bench } from "../harness/bench.ts";
import { lessonText } from "./prose.ts";
import { until } from "./until.ts";
import { isProcess, LeaseWatch } from "./watch.ts";

export const ACTOR = "the benchmark";
/** Five modules, so five quizzes and a project. */
export const USUAL_COURSE = [4, 4, 5, 5, 4];
export const modulesOf = (count: number, lessons: number) => Array.from({ length: count }, () => lessons);

export interface Course extends CourseRef {
  titles: string[];
}

interface StudioOptions {
  /** Of a streamed piece. */
  chunkCharacters: number;
  /** The address at which the processes reach the database. */
  via?(url: string): Promise<string>;
  env?: Record<string, string>;
  /** How the provider answers and bills, where that is not the usual. */
  habits?: FakeProviderOptions;
  protocol?: "anthropic" | "openai";
}

/** Real workers that write real courses. Only the model provider is faked, on the wire. */
export class Studio {
  readonly db: Database;
  readonly provider: FakeProvider;
  readonly installation: Installation;
  readonly leases: LeaseWatch;
  readonly model: Model;

  private constructor(parts: Pick<Studio, "db" | "provider" | "installation" | "leases">, model: Model) {
    this.db = parts.db;
    this.provider = parts.provider;
    this.installation = parts.installation;
    this.leases = parts.leases;
    this.model = model;
  }

  static async open(
    bench: Bench,
    { chunkCharacters, via, env, habits, protocol }: StudioOptions,
  ): Promise<Studio> {
    const db = await bench.database();
    const provider = await startFakeProvider({ chunkCharacters, answer, ...habits });
    bench.defer(provider.close);
    const settings = { ...provider.env(protocol ?? "anthropic"), ...env };
    const installation = bench.installation((await via?.(db.url)) ?? db.url, settings);
    const parts = { db, provider, installation, leases: new LeaseWatch(bench, db) };
    return new Studio(parts, await chooseModel(readModelSettings(settings)));
  }

  /** Every title names the course, so every request in the provider's log does. */
  async create(name: string, modules: number[]): Promise<Course> {
    const titles: string[] = [];
    const files = courseFiles(modules, (number) => {
      titles.push(`Technique ${number} of ${name}`);
      return titles[number - 1] ?? "";
    });
    const folder = Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
    return { ...(await createCourse(this.db, ACTOR, { name, folder })), titles };
  }

  /** Queues it, as the dashboard's Start does. */
  async start(course: Course, options: CourseRequest["options"] = {}): Promise<void> {
    await startCourse(this.db, course, { actor: ACTOR, model: this.model, request: requestFor(options) });
  }

  requestsFor({ slug }: Course): FakeRequest[] {
    return this.provider.requests.filter(({ subject }) => subject.includes(` of ${slug}"`));
  }

  lessonsWritten({ id }: Course): Promise<number> {
    return this.db.prisma.revision.count({ where: { kind: "lesson", document: { workspaceId: id } } });
  }

  async holderOf({ id, slug }: Course): Promise<Command> {
    const holder = await until(async () => (await latestRun(this.db.prisma, id))?.holder);
    const worker = this.installation.commands.find((command) => isProcess(holder, command));
    assert(worker, `${slug} is held by ${holder}, which is not one of ours.`);
    return worker;
  }

  async kill(worker: Command): Promise<void> {
    this.leases.excused.push(worker);
    await worker.kill();
  }

  async completed({ id, slug }: Course): Promise<RunView> {
    const run = await until(async () => {
      const run = await latestRun(this.db.prisma, id);
      return run?.status !== "queued" && run?.status !== "running" && run;
    }, 100);
    assert.equal(run.status, "completed", `${slug} is ${run.status}: ${run.reason}`);
    return run;
  }

  /** Every lesson is what the provider wrote, and no more than `interrupted` requests were made beyond one each. */
  async check(course: Course, interrupted = 0): Promise<void> {
    await this.completed(course);
    const unwritten = new Set(course.titles.map(lessonText));
    for (const revision of await listDocuments(this.db.prisma, course.id)) {
      if (revision.kind !== "lesson") continue;
      const text = String(await readContent(this.db.prisma, revision));
      assert(unwritten.delete(text), `${revision.path} of ${course.slug} is not what the provider wrote.`);
    }
    assert.equal(unwritten.size, 0, `${course.slug} lacks ${unwritten.size} lessons.`);
    const asked = this.requestsFor(course).filter(({ subject }) => lessonTitle(subject));
    const extra = asked.length - course.titles.length;
    assert(extra <= interrupted, `${course.slug} made ${extra} requests more than it has lessons.`);
  }
}

/** One call for each lesson: these texts are no lessons, and would fail the check of teaching quality. A measure asks for any other stage. */
export function requestFor(options: CourseRequest["options"]): CourseRequest {
  return { options: { revisions: 0, autoApprove: true, blueprint: false, factCheck: false, ...options } };
}

function answer(request: FakeRequest): string {
  const title = lessonTitle(request.subject);
  return title ? lessonText(title) : courseAnswer(request);
}
