import assert from "node:assert/strict";
import { addPerson, createToken } from "@dogear/api/team";
import type { CourseRequest } from "@dogear/course";
import { z } from "zod";
import { ACTOR, type Course, type Studio } from "./studio.ts";

const email = "editor@example.org";

/** A dashboard process, driven through the HTTP API, whose routes call the same procedures as its buttons. */
export class DashboardApi {
  readonly #url: string;
  readonly #token: string;

  private constructor(url: string, token: string) {
    this.#url = url;
    this.#token = token;
  }

  static async start({ db, installation }: Studio): Promise<DashboardApi> {
    const agent = { db, actor: ACTOR };
    if ((await db.prisma.user.count()) === 0)
      await addPerson(agent, { email, role: "editor" }, "flour water salt time");
    const { url } = await installation.startWeb();
    return new DashboardApi(
      url,
      (await createToken(agent, email, { name: `port ${new URL(url).port}` })).token,
    );
  }

  /** Does what opening the dialog does, and resolves to the click on its button. */
  async quote({ slug }: Course, request: CourseRequest): Promise<() => Promise<unknown>> {
    const plan = await this.#ask(`/v1/courses/${slug}/plan`, request);
    const { confirm } = z.object({ confirm: z.string() }).parse(JSON.parse(plan));
    return () => this.#ask(`/v1/courses/${slug}/start`, { ...request, confirm });
  }

  async start(course: Course, request: CourseRequest): Promise<void> {
    await (await this.quote(course, request))();
  }

  async pause({ slug }: Course): Promise<void> {
    assert.deepEqual(JSON.parse(await this.#ask(`/v1/courses/${slug}/pause`, {})), { stopped: true });
  }

  /** Follows a course's live updates until it stops, and resolves to the last status that they showed. */
  async watch({ slug }: Course): Promise<string> {
    const events = await this.#ask(`/v1/courses/${slug}/events?until=stopped`);
    const last = events.slice(events.lastIndexOf("\ndata: ") + "\ndata: ".length).split("\n")[0];
    return z.object({ status: z.string() }).parse(JSON.parse(last ?? "")).status;
  }

  ping(): Promise<unknown> {
    return this.#ask("/health");
  }

  async #ask(path: string, body?: object): Promise<string> {
    const response = await fetch(`${this.#url}/api${path}`, {
      headers: { authorization: `Bearer ${this.#token}`, "content-type": "application/json" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const text = await response.text();
    assert(response.ok, `${path} answered ${response.status}: ${text}`);
    return text;
  }
}
