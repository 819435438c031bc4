import { Prisma } from "@dogear/db";
import type { FencedWriter } from "../leases/fenced-writer.ts";
import { sha256 } from "../values/digest.ts";
import { splitAtWholeCharacter, storableText } from "../values/storable-text.ts";
import { type Charge, storableCharge } from "./attempt.ts";

/** Twice the promised rate, so that a slow commit still keeps the promise of once a second. */
const SAVE_EVERY_MS = 500;

export class OpenAttempt {
  readonly id: string;
  readonly service: string;
  current: Charge;
  /** All of its draft, saved or not. */
  text = "";
  #unsaved = "";
  #thinking = false;
  #pieces = 0;
  #changed = false;

  constructor(id: string, service: string, charge: Charge) {
    this.id = id;
    this.service = service;
    this.current = storableCharge(charge);
  }

  append(text: string): void {
    this.text += text;
    this.#unsaved += text;
    this.#changed = true;
  }

  charge(charge: Charge): void {
    this.current = storableCharge(charge);
    this.#changed = true;
  }

  heard(): void {
    this.#changed = true;
  }

  setThinking(thinking: boolean): void {
    this.#changed ||= thinking !== this.#thinking;
    this.#thinking = thinking;
  }

  /** What has happened since the last time this was called, as a row for `draftClauses`. */
  takeChange() {
    if (!this.#changed) return undefined;
    this.#changed = false;
    const [whole, rest] = splitAtWholeCharacter(this.#unsaved);
    this.#unsaved = rest;
    const content = storableText(whole);
    const piece = content && {
      number: ++this.#pieces,
      content,
      sha256: Buffer.from(sha256(content)).toString("hex"),
    };
    return { id: this.id, thinking: this.#thinking, ...this.current, ...piece };
  }
}

const draftClauses = (changes: readonly object[]) => Prisma.sql`
  change AS (
    SELECT fence.position, c.* FROM fence, json_to_recordset(${JSON.stringify(changes)}) AS c (
      id uuid, number int, content text, sha256 text, thinking boolean,
      usage jsonb, "costMicros" bigint, "wastedMicros" bigint, estimated boolean, "requestId" text,
      "microsPerSecond" float8, "wholeMicros" bigint)
  ), charged AS (
    UPDATE attempt a SET usage = c.usage, cost_micros = c."costMicros", wasted_micros = c."wastedMicros",
      micros_per_second = c."microsPerSecond", whole_micros = c."wholeMicros",
      estimated = c.estimated, request_id = c."requestId", thinking = c.thinking, active_at = clock_timestamp()
    FROM change c WHERE a.id = c.id AND a.outcome = 'open'
    RETURNING c.*
  ), pieces AS (
    INSERT INTO draft_piece (attempt_id, number, position, content, sha256)
    SELECT id, number, position, convert_to(content, 'UTF8'), decode(sha256, 'hex')
    FROM charged WHERE number IS NOT NULL
    ON CONFLICT DO NOTHING
  )`;

/** A run's attempts in flight. All their drafts are saved together, in one statement. */
export class OpenAttempts implements Iterable<OpenAttempt> {
  readonly #writer: FencedWriter;
  readonly #open = new Set<OpenAttempt>();
  readonly #timer: NodeJS.Timeout;
  #waiting: (() => void)[] = [];

  constructor(writer: FencedWriter, onError: (error: unknown) => void) {
    this.#writer = writer;
    this.#timer = setTimeout(() => this.save().then(() => this.#timer.refresh(), onError), SAVE_EVERY_MS);
  }

  [Symbol.iterator]() {
    return this.#open.values();
  }

  add(attempt: OpenAttempt): void {
    this.#open.add(attempt);
  }

  remove(attempt: OpenAttempt): void {
    this.#open.delete(attempt);
    this.wakeWaiting();
  }

  wakeWaiting(): void {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /** Resolves when one next ends, and so gives back what it did not use of its reservation, or the run is stopping. */
  nextEnd(): Promise<void> {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  save(): Promise<void> {
    return this.#writer.draft(() => {
      const changes = [...this.#open].flatMap((attempt) => attempt.takeChange() ?? []);
      return changes.length > 0 ? { clauses: draftClauses(changes) } : undefined;
    });
  }

  stop(): void {
    this.#open.clear();
    clearTimeout(this.#timer);
  }
}
