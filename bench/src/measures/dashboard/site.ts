import { execFileSync } from "node:child_process";
import { get, type IncomingMessage } from "node:http";
import type { Role } from "@dogear/api/roles";
import { addPerson } from "@dogear/api/team";
import type { Database } from "@dogear/db";
import type { Command } from "@dogear/testing/processes";
import type { Bench } from "../../harness/bench.ts";
import { roundTripMs } from "../../harness/rounds.ts";
import { figure } from "../../harness/statistics.ts";
import { ACTOR } from "./courses.ts";

const PERSON = { email: "viewer@example.org", password: "flour water salt time" };

/** A real dashboard process, and a person who has signed in to it. */
export class Site {
  readonly url: string;
  /** As `name=value`. */
  readonly cookie: string;
  readonly process: Command;

  private constructor(url: string, cookie: string, process: Command) {
    this.url = url;
    this.cookie = cookie;
    this.process = process;
  }

  static async open(
    bench: Bench,
    db: Database,
    databaseUrl = db.url,
    { role = "viewer", env }: { role?: Role; env?: Record<string, string> } = {},
  ): Promise<Site> {
    if ((await db.prisma.user.count()) === 0)
      await addPerson({ db, actor: ACTOR }, { email: PERSON.email, role }, PERSON.password);
    const { url, process } = await bench.installation(databaseUrl, env).startWeb();
    const response = await fetch(`${url}/api/auth/signIn`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(PERSON),
    });
    const cookie = response.headers.getSetCookie()[0]?.split(";")[0];
    if (!cookie) throw new Error(`Signing in failed: ${await response.text()}`);
    const site = new Site(url, cookie, process);
    // Next loads a route's code at its first request.
    await site.query("me.get");
    return site;
  }

  close(): Promise<unknown> {
    return this.process.kill();
  }

  /** The process's resident memory. */
  get megabytes(): number {
    return Number(execFileSync("ps", ["-o", "rss=", "-p", String(this.process.pid)])) / 1024;
  }

  /** A signed-in request that asks for nothing else, in words to put beside a latency. */
  async bareRoundTrip(): Promise<string> {
    return `bare request ${figure(await roundTripMs(() => this.query("me.get")))}`;
  }

  async fetch(address: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(new URL(address, this.url), { ...init, headers: { cookie: this.cookie } });
    if (!response.ok) throw new Error(`${address} failed: ${await response.text()}`);
    return response;
  }

  async query<T>(procedure: string, input?: object): Promise<T> {
    const response = await this.fetch(this.#address(procedure, input));
    return ((await response.json()) as { result: { data: T } }).result.data;
  }

  /** A subscription's updates, on a connection of its own, as a browser has it. Leaving the loop hangs up. */
  async *stream<T>(procedure: string, input: object): AsyncGenerator<T, never> {
    const options = { headers: { cookie: this.cookie, accept: "text/event-stream" }, agent: false };
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      get(this.#address(procedure, input), options, resolve).on("error", reject),
    );
    let rest = "";
    for await (const chunk of response.setEncoding("utf8")) {
      rest += chunk;
      if (!chunk.includes("\n")) continue;
      const events = rest.split("\n\n");
      rest = events.pop() ?? "";
      for (const event of events.map((each) => each.trimStart())) {
        if (event.startsWith("data: ")) yield JSON.parse(event.slice("data: ".length));
        else if (event.includes("error")) throw new Error(`${procedure} failed: ${event}`);
      }
    }
    throw new Error(`${procedure} ended, with status ${response.statusCode}: ${rest}`);
  }

  /** Watches until an update is wanted, and resolves to it. */
  async until<T>(procedure: string, input: object, wanted: (update: T) => boolean = () => true): Promise<T> {
    for await (const update of this.stream<T>(procedure, input)) if (wanted(update)) return update;
    throw new Error(`${procedure} ended.`);
  }

  #address(procedure: string, input?: object): string {
    const query = input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : "";
    return `${this.url}/api/trpc/${procedure}${query}`;
  }
}
