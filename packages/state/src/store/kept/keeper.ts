import { type Database, explainDatabaseError, isDiskFull } from "@dogear/db";
import { messageOf } from "@dogear/errors";
import type { OpenAttempt } from "../attempts/open-attempts.ts";
import type { FencedWriter } from "../leases/fenced-writer.ts";
import { splitAtWholeCharacter, storableText } from "../values/storable-text.ts";
import { type Entry, type KeptCharges, type KeptStep, lineOf } from "./entries.ts";
import { OwnFile } from "./files.ts";
import { type KeepingOptions, KeptWork } from "./kept-work.ts";

export { KeptWork };

/** As often as drafts are saved. */
const KEEP_EVERY_MS = 500;
const TIDY_EVERY_TICKS = 4;
/** A write that has taken this long may never be answered. Trouble that is over sooner is not worth a word. */
const PATIENCE_MS = 1000;

type Place = "origin" | "runId" | "epoch";
export type Finished = Omit<KeptStep, Place> | Omit<KeptCharges, Place>;

/** What one lease's holder has only in memory. */
export interface Uncommitted {
  origin: string;
  writer: FencedWriter;
  /** Aborted once it has hung up its calls. */
  signal: AbortSignal;
  attempts: Iterable<OpenAttempt>;
  finished: ReadonlySet<Finished>;
}

const keepers = new Set<Keeper>();
const closeAll = () => {
  for (const keeper of keepers) keeper.close();
};

/**
 * Writes to a file what the database cannot take: finished steps, drafts, and what calls and steps have cost. While commits
 * succeed it writes nothing. The holder goes on sending its own, so the file is needed only if the holder stops first.
 */
export class Keeper {
  readonly work: KeptWork;
  readonly #db: Database;
  readonly #warn: (line: string) => void;
  readonly #holders = new Set<Uncommitted>();
  readonly #timer: NodeJS.Timeout;
  #file: OwnFile;
  /** What the file has already, so that each write adds only what is new. */
  #finished = new WeakSet<Finished>();
  #calls = new WeakMap<OpenAttempt, { length: number; charge: object; isClosed: boolean }>();
  #ticks = 0;
  #settling = false;
  #outage: string | undefined;

  constructor(db: Database, options: KeepingOptions) {
    this.work = new KeptWork(db, options);
    this.#db = db;
    this.#warn = options.warn;
    this.#file = new OwnFile(this.work.folder);
    this.#timer = setInterval(() => this.#tick(), KEEP_EVERY_MS).unref();
    if (keepers.size === 0) process.on("exit", closeAll);
    keepers.add(this);
  }

  attend(holder: Uncommitted): void {
    this.#file.setRoomAside();
    this.#holders.add(holder);
  }

  letGo(holder: Uncommitted, { unsaved }: { unsaved: boolean }): void {
    if (this.#holders.delete(holder) && unsaved) this.#keep([holder]);
    this.work.lookAgain();
  }

  /** For a step that has just finished: in an outage it is not left until the next tick. */
  keepIfStuck(holder: Uncommitted): void {
    if (this.#holders.has(holder) && isStuck(holder)) this.#keep([holder]);
  }

  /** Keeps all that is not yet committed. The process's exit does this too. */
  close(): void {
    if (!keepers.delete(this)) return;
    if (keepers.size === 0) process.off("exit", closeAll);
    clearInterval(this.#timer);
    this.work.stop();
    this.#keep([...this.#holders]);
    this.#holders.clear();
    this.#guarded(() => this.#file.close());
  }

  #tick(): void {
    const stuck = [...this.#holders].filter(isStuck);
    this.#keep(stuck);
    this.#tell(stuck);
    // With no heartbeats, this is all that would tell when it died.
    if (!this.#file.isEmpty) this.#guarded(() => this.#file.touch(), "quietly");
    if (stuck.length === 0 && ++this.#ticks % TIDY_EVERY_TICKS === 0) this.#tidy();
  }

  #keep(holders: readonly Uncommitted[]): void {
    if (holders.length === 0) return;
    const written = this.#guarded(() => {
      const lines = holders.flatMap((holder) => this.#newsOf(holder)).map(lineOf);
      if (lines.length > 0) this.#file.append(lines.join(""));
    });
    if (!written) this.#forgetWhatIsKept();
  }

  #newsOf({ origin, writer, signal, attempts, finished }: Uncommitted): Entry[] {
    const place = { origin, runId: writer.lease.runId, epoch: writer.lease.epoch };
    const isClosed = signal.aborted;
    const entries: Entry[] = [];
    for (const attempt of attempts) {
      const { id: attemptId, current: charge } = attempt;
      const last = this.#calls.get(attempt);
      // The room that is left is for finished work and its cost.
      const sparing = this.#file.isRunningShort;
      if (sparing && charge.estimated && !isClosed) continue;
      const offset = last?.length ?? 0;
      const text = sparing ? "" : storableText(splitAtWholeCharacter(attempt.text.slice(offset))[0]);
      if (text === "" && charge === last?.charge && isClosed === last.isClosed) continue;
      this.#calls.set(attempt, { length: offset + text.length, charge, isClosed });
      entries.push({ ...place, kind: "call", attemptId, charge, isClosed, offset, text });
    }
    for (const each of finished) {
      if (this.#finished.has(each)) continue;
      this.#finished.add(each);
      entries.push({ ...place, ...each });
    }
    return entries;
  }

  #forgetWhatIsKept(): void {
    this.#finished = new WeakSet();
    this.#calls = new WeakMap();
  }

  #tell(stuck: readonly Uncommitted[]): void {
    const lasting = stuck.filter(({ writer }) => writer.troubledMs > PATIENCE_MS);
    const troubles = lasting.map(({ writer }) => explainDatabaseError(writer.trouble, this.#db.url));
    const full = troubles.find(isDiskFull);
    if (stuck.length === 0 && this.#outage) {
      if (this.#holders.size > 0) this.#warn("The database is back, and the work goes on.");
      this.#outage = undefined;
    }
    if (troubles.length === 0 || this.#outage === "full" || (this.#outage && !full)) return;
    this.#outage = full ? "full" : "away";
    const cause = full ? `${messageOf(full)} Free some room on that disk.` : "The database is away.";
    this.#warn(`${cause} Finished work is kept in ${this.work.folder} until it can be saved.`);
  }

  /** A used file is closed, and so can be deleted, only once there is room for the next. */
  #tidy(): void {
    this.#guarded(() => {
      this.#file.touch();
      if (this.#file.isEmpty) return void (this.#holders.size > 0 && this.#file.setRoomAside());
      const next = new OwnFile(this.work.folder);
      if (!next.setRoomAside()) return next.close();
      this.#file.close();
      this.#file = next;
      this.#forgetWhatIsKept();
    }, "quietly");
    if (this.#settling) return;
    this.#settling = true;
    void this.work.settle().finally(() => {
      this.#settling = false;
    });
  }

  /** Trouble with the file must not end a run, whose work is still in memory. */
  #guarded(work: () => void, quietly?: "quietly"): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!quietly)
        this.work.warnOnce(
          `Cannot keep work in ${this.work.folder} (${messageOf(error)}). Leave this process running until the database is back, or what it has not saved is paid for again.`,
        );
      return false;
    }
  }
}

function isStuck({ writer }: Uncommitted): boolean {
  return writer.trouble !== undefined || writer.unansweredMs > PATIENCE_MS;
}
