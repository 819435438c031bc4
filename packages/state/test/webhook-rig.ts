import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { PERSON, type Rig, test as withRig } from "@dogear/testing/rig";
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { z } from "zod";
import { type Pace, type Sender, startSender } from "../src/services/sending/start-sender.ts";
import {
  addEndpoint,
  listDeliveries,
  WEBHOOK_EVENTS,
  type WebhookEvent,
  webhookOutbox,
} from "../src/services/webhooks/index.ts";

const rules = { allowed: ["127.0.0.1"], resolve: async () => ["127.0.0.1"] };

type Reply = (response: ServerResponse) => void;

export const status =
  (code: number, body = ""): Reply =>
  (response) =>
    response.writeHead(code).end(body);

export const hang: Reply = () => {};

/** One endpoint, its receiver on loopback, and the senders that deliver to it. */
export class Hooks {
  /** For the next requests, in order. After them, `otherwise`. */
  readonly replies: Reply[] = [];
  otherwise = status(204);
  readonly requests: { path: string | undefined; headers: Record<string, string>; body: string }[] = [];
  endpoint = { id: "", secret: "" };
  readonly admin;
  readonly #senders: Sender[] = [];
  readonly #errors: unknown[] = [];
  readonly #server = createServer(async (request, response) => {
    const headers = z.record(z.string(), z.string()).parse(request.headers);
    this.requests.push({ path: request.url, headers, body: await text(request) });
    (this.replies.shift() ?? this.otherwise)(response);
  });

  constructor({ db }: Rig) {
    this.admin = { db, actor: PERSON };
  }

  async add(events: readonly WebhookEvent[] = WEBHOOK_EVENTS, host = "127.0.0.1"): Promise<string> {
    if (!this.#server.listening) await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = z.object({ port: z.number() }).parse(this.#server.address());
    this.endpoint = await addEndpoint(
      this.admin,
      { url: `http://${host}:${port}/private-path`, events },
      rules,
    );
    return this.endpoint.id;
  }

  /** Unless a test says otherwise, no sweep comes to the aid of a job that is missing. */
  async send(pace: Partial<Pace> = {}): Promise<Sender> {
    const sender = await startSender({
      databaseUrl: this.admin.db.url,
      outboxes: [webhookOutbox(rules)],
      pace: { backoffMs: [0, 0], timeoutMs: 600_000, sweepMs: 600_000, ...pace },
      onError: (error) => this.#errors.push(error),
    });
    this.#senders.push(sender);
    return sender;
  }

  /** The bodies received, each of which the Standard Webhooks library has verified. */
  get verified(): unknown[] {
    return this.requests.map(({ body, headers }) => new Webhook(this.endpoint.secret).verify(body, headers));
  }

  /** Oldest first. */
  async log() {
    const page = await listDeliveries(this.admin.db.prisma, { endpointId: this.endpoint.id, limit: 100 });
    return page.deliveries.reverse();
  }

  async settled() {
    await expect.poll(async () => (await this.log()).map(({ status }) => status)).not.toContain("pending");
    return this.log();
  }

  received(count: number): Promise<void> {
    return expect.poll(() => this.requests.length).toBeGreaterThanOrEqual(count);
  }

  async close(): Promise<void> {
    await Promise.all(this.#senders.map((sender) => sender.stop()));
    this.#server.close().closeAllConnections();
    expect(this.#errors).toEqual([]);
  }
}

export const test = withRig.extend<{ hooks: Hooks }>({
  async hooks({ rig }, use) {
    const hooks = new Hooks(rig);
    await use(hooks);
    await hooks.close();
  },
});
