import { createHash, randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  existsSync,
  fdatasyncSync,
  ftruncateSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { createPrivateFolder } from "@dogear/db";
import { codeOf } from "@dogear/errors";
import { isAlive } from "../values/this-machine.ts";

/** Compressed, this is some thousands of lessons. A file grows past it if its disk allows. */
const ROOM_BYTES = 8 * 2 ** 20;
/** A process number says nothing on another machine, or after a restart. An owner's silence does. */
const SILENCE_MS = 10 * 60_000;
const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

// A file's ending is its state: `room` is set aside and empty, `open` is being added to, and `kept` is closed.
const NAME = /^([0-9a-f]{8})-(\d+)-[0-9a-f-]{36}\.(room|open|kept)$/;

export interface KeptFile {
  path: string;
  state: string;
  changedAt: number;
  /** Nothing more will be added to it. */
  isOwnerless: boolean;
  /** Its owner died with it open, soon after it last changed. */
  isLeftOpen: boolean;
}

/** Oldest first. */
export function listFiles(folder: string): KeptFile[] {
  const files = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, host, pid, state] = NAME.exec(name) ?? [];
    const path = join(folder, name);
    const isDead = host === HOST && !isAlive(Number(pid));
    // Only now that its owner is known to be dead is the time of its last change final.
    const changedAt = state && statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (!changedAt) return [];
    const isOwnerless = state === "kept" || isDead || Date.now() - changedAt > SILENCE_MS;
    return { path, state, changedAt, isOwnerless, isLeftOpen: isDead && state === "open" };
  });
  return files.sort((a, b) => a.changedAt - b.changedAt);
}

/**
 * The file that one process keeps work in. Its room is taken beforehand and then overwritten in place, because the
 * disk that is full may well be this one. All of it is synchronous, so that it also works as the process exits.
 */
export class OwnFile {
  readonly #folder: string;
  readonly #stem: string;
  #used = 0;
  #hasRoom = false;

  constructor(folder: string) {
    this.#folder = folder;
    this.#stem = join(folder, `${HOST}-${process.pid}-${randomUUID()}`);
  }

  get isEmpty(): boolean {
    return this.#used === 0;
  }

  get isRunningShort(): boolean {
    return this.#used > ROOM_BYTES / 2;
  }

  get #path(): string {
    return `${this.#stem}.${this.isEmpty ? "room" : "open"}`;
  }

  /** Says whether it now has its room. That of a dead process is taken over, since the disk may have no other. */
  setRoomAside(): boolean {
    if (this.#hasRoom || !this.isEmpty) return this.#hasRoom;
    try {
      createPrivateFolder(this.#folder);
      const spare = listFiles(this.#folder).filter(
        ({ state, isOwnerless }) => state === "room" && isOwnerless,
      );
      for (const { path } of spare) ifPresent(() => renameSync(path, this.#path));
      const size = statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
      writeFileSync(this.#path, Buffer.alloc(Math.max(0, ROOM_BYTES - size)), { flag: "a", mode: 0o600 });
      this.#hasRoom = true;
    } catch {
      // Whatever is in the way, `append` meets it too, and it is reported then, when it matters.
    }
    return this.#hasRoom;
  }

  /** On disk when it returns. */
  append(text: string): void {
    const path = `${this.#stem}.open`;
    createPrivateFolder(this.#folder);
    if (this.isEmpty) ifPresent(() => renameSync(this.#path, path));
    const bytes = Buffer.from(text);
    const file = openSync(path, constants.O_WRONLY | constants.O_CREAT, 0o600);
    const write = () => {
      for (let done = 0; done < bytes.length; )
        done += writeSync(file, bytes, done, bytes.length - done, this.#used + done);
      fdatasyncSync(file);
    };
    try {
      write();
    } catch {
      // A file system that never overwrites in place, such as APFS or ZFS, needs the room given back first.
      ftruncateSync(file, this.#used);
      write();
    } finally {
      closeSync(file);
    }
    this.#used += bytes.length;
  }

  /** Shows other processes that it still has an owner. */
  touch(): void {
    const found = ifPresent(() => utimesSync(this.#path, new Date(), new Date()));
    this.#hasRoom &&= found;
  }

  /** Gives back the room that it did not use. */
  close(changedAt?: Date): void {
    rmSync(`${this.#stem}.room`, { force: true });
    ifPresent(() => {
      truncateSync(`${this.#stem}.open`, this.#used);
      if (changedAt) utimesSync(`${this.#stem}.open`, changedAt, changedAt);
      renameSync(`${this.#stem}.open`, `${this.#stem}.kept`);
    });
  }
}

/** The new file is whole before the old one goes, and has its age. An entry that is in both is handed in once. */
export function keepInPlaceOf({ path, changedAt }: KeptFile, text: string): void {
  const next = new OwnFile(dirname(path));
  try {
    next.append(text);
  } finally {
    next.close(new Date(changedAt));
  }
  rmSync(path, { force: true });
}

/** Another process may have taken or removed a file since it was listed. */
export function ifPresent(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}
