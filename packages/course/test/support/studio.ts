import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Database } from "@dogear/db";
import { openModels, readModelSettings } from "@dogear/llm";
import type { Workflow } from "@dogear/state";
import { courseAnswer } from "@dogear/testing/course-answers";
import { fixture } from "@dogear/testing/course-files";
import { type FakeProvider, startFakeProvider } from "@dogear/testing/fake-provider";
import { PERSON, type Rig, test as rigTest } from "@dogear/testing/rig";
import { Kinds } from "@dogear/workspaces";
import { courseKind, courseWorkflow, type FolderOptions, openFolder } from "../../src/index.ts";
import { CLAY, type Files, writeFiles } from "./files.ts";
import { TestCourse } from "./test-course.ts";

export const KINDS = new Kinds([courseKind]);

/** Real folders and a real database, with the course workflow calling a fake provider through the real SDK. */
export class Studio {
  readonly db: Database;
  readonly workflow: Workflow;
  #folders = 0;

  constructor(
    readonly rig: Rig,
    readonly fake: FakeProvider,
    readonly home: string,
  ) {
    this.db = rig.db;
    const pace = { DOGEAR_RETRY_BASE_SECONDS: "0.001", DOGEAR_DEMO_WORDS_PER_SECOND: "1000000" };
    this.workflow = courseWorkflow(
      openModels(readModelSettings({ ...fake.env("anthropic"), ...pace }), rig.db.prisma),
    );
  }

  /** A new folder of these files, or a copy of the fixture of this name. */
  async folder(files: Files | string, name = `course-${++this.#folders}`): Promise<string> {
    const root = join(this.home, typeof files === "string" ? basename(files) : name);
    if (typeof files === "string") {
      await cp(fixture(`${files}`), root, { recursive: true });
    } else {
      await writeFiles(root, files);
    }
    return root;
  }

  async open(root: string, options?: FolderOptions): Promise<TestCourse> {
    return new TestCourse(this, await openFolder(this.db, root, PERSON, options), root);
  }

  async import(files: Files | string = CLAY, options?: FolderOptions): Promise<TestCourse> {
    return this.open(await this.folder(files), options);
  }

  /** A course with every lesson, quiz and project written by the model. */
  async finished(files: Files = CLAY): Promise<TestCourse> {
    const course = await this.import(files);
    await course.generate();
    return course;
  }
}

export const test = rigTest.extend<{ studio: Studio }>({
  async studio({ rig }, use) {
    const fake = await startFakeProvider({ answer: courseAnswer, chunkCharacters: 1000 });
    const home = await mkdtemp(join(tmpdir(), "dogear-courses-"));
    await use(new Studio(rig, fake, home));
    await rm(home, { recursive: true, force: true });
    await fake.close();
  },
});
