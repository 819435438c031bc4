import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { DogearError } from "@dogear/errors";
import { type ZodType, z } from "zod";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { eventWrite } from "../../store/log/events.ts";
import { AWAITING_EVENT } from "../../store/moves/move-run.ts";
import { type OutsideEvent, readSent, type WaitRecord, type Watch } from "../../store/runs/outside-events.ts";
import { EVENT, placeOfKey, UNFIT, WAIT } from "../../store/values/keys.ts";
import { abandoned } from "../../store/values/promises.ts";
import { shapeOf } from "../../store/values/shape.ts";
import { fingerprintWithin, identify, type Scope } from "../agents/scope.ts";
import { fixDeadline, waitUntil } from "../agents/timers.ts";
import { commitPlainStep } from "../steps/run-step.ts";
import { runTransaction } from "../steps/run-transaction.ts";
import type { Runtime } from "../steps/runtime.ts";
import type { EventOptions } from "../workflow/workflow.ts";

const POLL_MS = 500;

/** The event that a wait took, by its position. Null if the time ran out. */
type Taken = { position: number; data: unknown } | null;

interface Waiting extends Watch {
  step: StepIdentity;
  schema: ZodType | undefined;
  until: number | undefined;
}

/** One execution's waits for events from outside. Each takes the oldest of its name that fits, and that no other has taken. */
export class EventWaits {
  readonly #runtime: Runtime;
  readonly #open = new Set<Waiting>();
  /** The fingerprint and key of each record of a wait that this execution's code has come to. */
  readonly #reached = new Set<string>();
  readonly #sent: OutsideEvent[] = [];
  #taken: Set<number> | undefined;
  #reading: Promise<void> | undefined;
  #tick: Promise<void> | undefined;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  /** For the run's last transaction, which looks for an event that came after these last did. */
  get watches(): Watch[] {
    return [...this.#open].map(({ name, after }) => ({ name, after }));
  }

  /** Which event came, or that none did, is committed before the code sees it. */
  async take<Data>(
    scope: Scope,
    key: string,
    name: string,
    options: EventOptions<Data>,
  ): Promise<Data | undefined> {
    const step = identify(scope, key, name, "event");
    this.#reached.add(step.fingerprint + step.key + WAIT);
    const saved = this.#runtime.saved.outputOf<Taken>(step);
    const taken = saved ? saved.value : await this.#wait(scope, step, name, options);
    if (!taken) return undefined;

    // Without a schema the data's type is `unknown`.
    const parsed = options.schema?.safeParse(taken.data) ?? { success: true, data: taken.data as Data };
    if (parsed.success) return parsed.data;
    throw new DogearError({
      kind: "failed",
      code: "unexpected-event",
      message: `The event that "${key}" took no longer fits its schema: ${z.prettifyError(parsed.error)}.`,
      hint: "Put the schema back, or give the wait a new key so that it takes another event. Then resume.",
    });
  }

  /** For a run that has gone as far as it can: a wait that it has not come to again is no longer in its code. */
  async withdrawUnreached(): Promise<void> {
    const { saved } = this.#runtime;
    for (const { key, fingerprint } of saved.steps()) {
      if (!key.endsWith(WAIT) || this.#reached.has(fingerprint + key)) continue;
      const record = { key, fingerprint, documentId: null };
      if (saved.outputOf(record)?.value) await commitPlainStep(this.#runtime, record, null);
    }
  }

  async #wait(
    scope: Scope,
    step: StepIdentity,
    name: string,
    options: EventOptions<unknown>,
  ): Promise<Taken> {
    const runtime = this.#runtime;
    const { schema, timeoutMs } = options;
    const timed = { ...step, fingerprint: fingerprintWithin(step.fingerprint, timeoutMs) };
    const until = timeoutMs === undefined ? undefined : await fixDeadline(runtime, timed, timeoutMs);
    const waiting = { step, name, schema, until, after: 0 };
    const look = () => runtime.branches.busy(() => this.#look(waiting));

    let taken = await look();
    if (taken !== undefined) return taken;
    this.#open.add(waiting);
    await runtime.branches.busy(() => this.#record(waiting));
    await scope.member.notebook?.write(step.key, { type: "expecting", event: name, ...(until && { until }) });
    const message = `It is waiting for the event "${name}".`;
    while (taken === undefined) {
      const tick = this.#nextTick();
      const nap = until === undefined ? tick : waitUntil(runtime, until, message, tick);
      await runtime.branches.wait({ code: AWAITING_EVENT, message }, nap);
      if (scope.member.room.closed) return abandoned();
      taken = await look();
    }
    this.#open.delete(waiting);
    return taken;
  }

  /** Undefined if it must go on waiting. An event that came in time is taken, however late the run wakes. */
  async #look(waiting: Waiting): Promise<Taken | undefined> {
    const { step, name, schema, until = Number.POSITIVE_INFINITY } = waiting;
    const isOver = until <= (this.#runtime.clock.estimate ?? 0);
    await this.#read();
    this.#taken ??= this.#takenEarlier();

    let taken: Taken | undefined = isOver ? null : undefined;
    for (const event of this.#sent.filter(({ position }) => position > waiting.after)) {
      const { position, data } = event;
      if (event.name === name && event.at <= until && !this.#taken.has(position)) {
        const error = schema?.safeParse(data).error;
        if (!error) {
          this.#taken.add(position);
          taken = { position, data };
          break;
        }
        await this.#passOver(step, event, error);
      }
      waiting.after = position;
    }
    if (taken !== undefined) await commitPlainStep(this.#runtime, step, taken);
    return taken;
  }

  /** Its sender could not be told, so the timeline is, once. It stays for any wait that it does fit. */
  #passOver(step: StepIdentity, { name, position }: OutsideEvent, error: z.ZodError): Promise<void> {
    const once = {
      ...step,
      key: step.key + UNFIT,
      fingerprint: fingerprintWithin(step.fingerprint, position),
    };
    const why = z.prettifyError(error).replace(/\s+/g, " ").slice(0, 500);
    const text = `An event "${name}" was passed over, because its data does not fit "${placeOfKey(step.key).name}": ${why}`;
    return runTransaction(this.#runtime, once, async (log, alongside) => {
      alongside.push(eventWrite(log, this.#runtime.run.id, { type: "note", text }));
    });
  }

  /** It tells senders, who have none of the workflow's code, what is wanted. */
  async #record({ step, name, schema, until }: Waiting): Promise<void> {
    const identity = { ...step, key: step.key + WAIT };
    const record: WaitRecord = { name, ...(schema && { shape: shapeOf(schema) }), ...(until && { until }) };
    if (isDeepStrictEqual(this.#runtime.saved.outputOf(identity)?.value, record)) return;
    await commitPlainStep(this.#runtime, identity, record);
  }

  #takenEarlier(): Set<number> {
    const { saved } = this.#runtime;
    const takings = [...saved.steps()].filter(({ key }) => key.includes(EVENT) && !placeOfKey(key).suffix);
    return new Set(takings.flatMap((step) => saved.outputOf<Taken>(step)?.value?.position ?? []));
  }

  /** For an event that comes while other branches keep the run here. All the waits wake together, and share one read. */
  #nextTick(): Promise<void> {
    this.#tick ??= sleep(POLL_MS, undefined, { signal: this.#runtime.signal }).then(() => {
      this.#tick = undefined;
    }, abandoned);
    return this.#tick;
  }

  #read(): Promise<void> {
    const { writer, run } = this.#runtime;
    this.#reading ??= writer
      .read((db) => readSent(db, run, { after: this.#sent.at(-1)?.position }))
      .then((more) => {
        for (const event of more) this.#sent.push(event);
      })
      .finally(() => {
        this.#reading = undefined;
      });
    return this.#reading;
  }
}
