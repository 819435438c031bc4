import { readFileSync, rmSync } from "node:fs";
import { type Database, isDatabaseAway, keptFolder } from "@dogear/db";
import { messageOf } from "@dogear/errors";
import { capCallsOfTheDead } from "../attempts/lost-attempts.ts";
import { type Entry, readEntries, withoutRuns } from "./entries.ts";
import { ifPresent, type KeptFile, keepInPlaceOf, listFiles } from "./files.ts";
import { originOf, settle } from "./hand-in.ts";

/** A file that waits, as for a paused run, is looked at again after this long. */
const LOOK_AGAIN_MS = 30_000;
/** How long work from another database, or a file that is partly unreadable, is left for whoever can use it. */
const STRANGERS_STAY_MS = 30 * 86_400_000;

const AS_OWNER = "Run Dogear as the user who owns it, or that work is paid for again.";

export interface KeepingOptions {
  /** Hears of an outage, of its end, and of trouble with the files, in words for a person. */
  warn(line: string): void;
  /** Default: `kept` in DOGEAR_HOME. */
  folder?: string | undefined;
}

/** What any process on this machine has kept outside the database, and has yet to be handed in. */
export class KeptWork {
  readonly folder: string;
  readonly #db: Database;
  readonly #warn: (line: string) => void;
  readonly #said = new Set<string>();
  readonly #settledAt = new Map<string, number>();
  #origin: string | undefined;
  #stopped = false;

  constructor(db: Database, { warn, folder = keptFolder() }: KeepingOptions) {
    this.folder = folder;
    this.#db = db;
    this.#warn = warn;
  }

  async origin(): Promise<string> {
    this.#origin ??= await originOf(this.#db.prisma);
    return this.#origin;
  }

  /** Also from the files of live processes, since one that is frozen or cut off cannot hand in its own. */
  entriesOf(runId: string): Entry[] {
    const read = this.#files().map((file) => this.#read(file));
    // A file that was closed, and so renamed, after it was listed must not be missed.
    if (read.includes("gone")) return this.entriesOf(runId);
    const entries = read.flatMap((each) => (each === "gone" ? [] : each.entries));
    return entries.filter((entry) => entry.runId === runId);
  }

  /** Records what kept calls cost, and deletes whatever has nothing left to give. It never rejects. */
  async settle(): Promise<void> {
    for (const file of this.#files().filter(({ isOwnerless }) => isOwnerless)) {
      if (Date.now() - (this.#settledAt.get(file.path) ?? 0) < LOOK_AGAIN_MS) continue;
      await this.#settleFile(file).catch((error: unknown) => {
        if (!this.#stopped && !isDatabaseAway(error))
          this.warnOnce(`Cannot hand in the work kept in ${file.path} (${messageOf(error)}).`);
      });
    }
  }

  /** Before the database is closed, which fails any `settle` under way. */
  stop(): void {
    this.#stopped = true;
  }

  /** Has the next `settle` look at every file, however lately it did. */
  lookAgain(): void {
    this.#settledAt.clear();
  }

  warnOnce(line: string): void {
    if (!this.#said.has(line)) this.#warn(line);
    this.#said.add(line);
  }

  async #settleFile(file: KeptFile): Promise<void> {
    const read = this.#read(file);
    if (read === "gone") return;
    if (file.isLeftOpen) {
      const calls = read.entries.flatMap((entry) => (entry.kind === "call" ? entry.attemptId : []));
      await capCallsOfTheDead(this.#db.prisma, [...new Set(calls)], file.changedAt);
    }
    const isRecent = Date.now() - file.changedAt < STRANGERS_STAY_MS;
    const spent = new Set<string>();
    let stays = !read.isWhole && isRecent;
    for (const runId of new Set(read.entries.map((entry) => entry.runId))) {
      const entries = read.entries.filter((entry) => entry.runId === runId);
      const { isForeign, isWaiting } = await settle(this.#db, runId, entries, await this.origin());
      if (isWaiting || (isForeign && isRecent)) stays = true;
      else spent.add(runId);
    }
    if (stays && spent.size === 0) return void this.#settledAt.set(file.path, Date.now());
    // One run may wait for months, and the text of another, perhaps of a deleted course, must not wait with it.
    if (stays) keepInPlaceOf(file, withoutRuns(read.text, spent));
    else rmSync(file.path, { force: true });
  }

  #files(): KeptFile[] {
    try {
      return listFiles(this.folder).filter(({ state }) => state !== "room");
    } catch (error) {
      this.warnOnce(
        `Cannot look in ${this.folder} for work kept during an outage (${messageOf(error)}). ${AS_OWNER}`,
      );
      return [];
    }
  }

  #read({ path, isOwnerless }: KeptFile): { text: string; entries: Entry[]; isWhole: boolean } | "gone" {
    let text = "";
    try {
      if (!ifPresent(() => (text = readFileSync(path, "utf8")))) return "gone";
    } catch (error) {
      this.warnOnce(`Cannot read the work kept in ${path} (${messageOf(error)}). ${AS_OWNER}`);
      return { text, entries: [], isWhole: false };
    }
    const { entries, damaged } = readEntries(text);
    // A file that is in use may be in the middle of a write.
    if (damaged > 0 && isOwnerless)
      this.warnOnce(
        `Part of ${path}, which holds work kept during an outage, is damaged. The rest is used, and what is missing is written again. The file can be deleted once its runs have finished.`,
      );
    return { text, entries, isWhole: damaged === 0 };
  }
}
