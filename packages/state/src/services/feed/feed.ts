import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { deferred } from "../../store/values/promises.ts";
import { Listener } from "./listener.ts";
import { readStamps } from "./read-stamps.ts";
import { type Source, Topic } from "./topic.ts";

/** Drafts are saved twice a second and send no hint, so this is how late their text can be. */
const POLL_MS = 150;
/** Hints that arrive within this long of a poll share the next one. */
const COALESCE_MS = 25;
/** After the database has been away this long, viewers are told rather than left with an old view. */
const PATIENCE_MS = 3000;

/** A family of views of one type, such as "a course's progress", each under its own key. */
export class Channel<T> {
  readonly #topics = new WeakMap<Feed, Map<string, Topic<T>>>();

  /** The view now, and again after each change. Viewers with the same key share the first one's source. */
  async *watch(feed: Feed, key: string, source: Source<T>, signal: AbortSignal): AsyncGenerator<T> {
    const topics = this.#topics.get(feed) ?? new Map<string, Topic<T>>();
    this.#topics.set(feed, topics);
    const shared = topics.get(key);
    const topic = shared && !shared.isOver ? shared : new Topic(source);
    topics.set(key, topic);
    const forget = () => topics.get(key) === topic && topics.delete(key);
    yield* topic.watch(signal, () => topic !== shared && feed.follow(topic, forget));
  }
}

type Followed = Pick<Topic<unknown>, "scope" | "isOver" | "notice" | "fail">;

/** One poll and one listener for all that a process shows. Both stop when nobody is watching. */
export class Feed {
  readonly db: Database;
  readonly #pollMs: number;
  readonly #topics = new Map<Followed, () => void>();
  #hint = deferred();
  #running = false;

  constructor(db: Database, pollMs = POLL_MS) {
    this.db = db;
    this.#pollMs = pollMs;
  }

  follow(topic: Followed, onOver: () => void): void {
    this.#topics.set(topic, onOver);
    this.#hint.resolve();
    if (!this.#running) void this.#run();
  }

  async #run(): Promise<void> {
    this.#running = true;
    const listener = new Listener(this.db.url, () => this.#hint.resolve());
    let answeredAt = performance.now();
    while (this.#anyoneWatching()) {
      // Before the poll, so that a commit during it is not waited for.
      this.#hint = deferred();
      const timer = setTimeout(this.#hint.resolve, this.#pollMs).unref();
      listener.keepConnected();
      try {
        await this.#poll();
        answeredAt = performance.now();
      } catch (error) {
        if (performance.now() - answeredAt > PATIENCE_MS)
          for (const topic of this.#topics.keys()) topic.fail(error);
      }
      await Promise.all([sleep(COALESCE_MS), this.#hint.promise]);
      clearTimeout(timer);
    }
    this.#running = false;
    await listener.close();
  }

  async #poll(): Promise<void> {
    const topics = [...this.#topics.keys()];
    const stamps = await readStamps(this.db.prisma, new Set(topics.map(({ scope }) => scope)));
    for (const topic of topics) topic.notice(stamps.get(topic.scope) ?? "deleted");
  }

  #anyoneWatching(): boolean {
    for (const [topic, onOver] of this.#topics) {
      if (!topic.isOver) continue;
      this.#topics.delete(topic);
      onOver();
    }
    return this.#topics.size > 0;
  }
}

const feeds = new WeakMap<Database, Feed>();

/** A process has one `Database`, and so one feed. */
export function feedOf(db: Database): Feed {
  const feed = feeds.get(db) ?? new Feed(db);
  feeds.set(db, feed);
  return feed;
}
