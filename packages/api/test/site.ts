import type { Database } from "@dogear/db";
import { createTestDatabase } from "@dogear/testing";
import { test as base } from "vitest";
import { z } from "zod";
import { answerEntrance } from "../src/access/answer-entrance.ts";
import { type Dashboard, openDashboard } from "../src/access/dashboard.ts";
import { answerGuest } from "../src/guests/answer-guest.ts";
import { answerHttp } from "../src/http/answer-http.ts";
import { answerTrpc } from "../src/http/answer-trpc.ts";
import type { Role } from "../src/roles.ts";
import { changeTeam } from "../src/team/change-team.ts";
import { hashNewPassword } from "../src/team/passwords.ts";
import { insertPerson } from "../src/team/people.ts";

export const PASSWORD = "flour water salt time";
const HOST = "127.0.0.1:3000";
const hashed = hashNewPassword(PASSWORD);

const answerSchema = z.object({
  result: z.object({ data: z.unknown().optional() }).optional(),
  error: z.object({ data: z.object({ reason: z.string() }) }).optional(),
});

/** A browser or a script: it keeps the cookie that it is given. */
export class Visitor {
  readonly dashboard: Dashboard;
  readonly headers: Record<string, string>;

  constructor(dashboard: Dashboard, headers: Record<string, string> = {}) {
    this.dashboard = dashboard;
    this.headers = { host: HOST, "content-type": "application/json", ...headers };
  }

  async fetch(path: string, body?: unknown): Promise<Response> {
    const post = body !== undefined && { method: "POST", body: JSON.stringify(body) };
    const response = await route(
      this.dashboard,
      new Request(`http://${HOST}${path}`, { headers: this.headers, ...post }),
    );
    const [cookie] = response.headers.getSetCookie();
    if (cookie) this.headers.cookie = cookie.replace(/;.*/, "");
    return response;
  }

  /** A procedure such as "team.list" or, with no dot, one of the entrance's. */
  async call(name: string, input: unknown = {}) {
    const response = await this.fetch(`/api/${name.includes(".") ? "trpc" : "auth"}/${name}`, input);
    const isJson = response.headers.get("content-type") === "application/json";
    const { result, error } = answerSchema.parse(isJson ? await response.json() : {});
    return { status: response.status, reason: error?.data.reason, data: result?.data };
  }
}

export function route(dashboard: Dashboard, request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/api/auth/")) return answerEntrance(dashboard, request);
  if (pathname.startsWith("/api/shared/")) return answerGuest(dashboard, request);
  return (pathname.startsWith("/api/v1/") ? answerHttp : answerTrpc)(dashboard, request);
}

/** One database, and any number of dashboards that share nothing else. */
export class Site {
  readonly db: Database;
  readonly operator: { db: Database; actor: string };
  readonly dashboards: Dashboard[] = [];
  readonly dashboard: Dashboard;

  constructor(db: Database) {
    this.db = db;
    this.operator = { db, actor: "the operator" };
    this.dashboard = this.openDashboard();
  }

  openDashboard(publicUrl?: string): Dashboard {
    const dashboard = openDashboard({ databaseUrl: this.db.url, host: undefined, publicUrl });
    this.dashboards.push(dashboard);
    return dashboard;
  }

  visitor(headers?: Record<string, string>): Visitor {
    return new Visitor(this.dashboard, headers);
  }

  async add(role: Role, email = `${role}@example.org`): Promise<void> {
    const hash = await hashed;
    await changeTeam(this.db, (tx) => insertPerson(tx, this.operator.actor, { email, role }, hash));
  }

  async signIn(email: string): Promise<Visitor> {
    const visitor = this.visitor();
    const { status, reason } = await visitor.call("signIn", { email, password: PASSWORD });
    if (status !== 200) throw new Error(`${email} could not sign in: ${reason}`);
    return visitor;
  }

  async join(role: Role, email = `${role}@example.org`): Promise<Visitor> {
    await this.add(role, email);
    return this.signIn(email);
  }

  async audit(): Promise<string[]> {
    const entries = await this.db.prisma.auditEntry.findMany({ orderBy: { id: "asc" } });
    return entries.map(({ actor, action, subject }) => `${actor}: ${action} ${subject}`);
  }
}

export const test = base.extend<{ site: Site }>({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
  async site({}, use) {
    const site = new Site(await createTestDatabase());
    await use(site);
    await Promise.all(site.dashboards.map(({ services }) => services.db.close()));
    await site.db.close();
  },
});

export function secretOf(link: unknown): string {
  return z.object({ path: z.string() }).parse(link).path.replace(/.*#/, "");
}

/** Reads an event stream as it arrives. */
export function listen(response: Response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  async function readUntil(wanted?: string): Promise<string> {
    while (wanted === undefined || !text.includes(wanted)) {
      const read = await reader?.read();
      if (read?.done === false) text += read.value;
      else if (wanted === undefined) break;
      else throw new Error(`The stream ended before ${wanted}: ${text}`);
    }
    return text;
  }
  return { until: (wanted: string) => readUntil(wanted), ended: () => readUntil() };
}
