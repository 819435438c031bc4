import { setImmediate } from "node:timers/promises";
import { DogearError, listBriefly } from "@dogear/errors";
import { HOST } from "../../store/values/keys.ts";
import { abandoned, deferred } from "../../store/values/promises.ts";
import type { Runtime } from "../steps/runtime.ts";
import type { AgentIdentity } from "../workflow/agent.ts";
import { Mailbox } from "./mailbox.ts";
import { Member, type Need } from "./member.ts";
import { ShownSteps } from "./shown-steps.ts";

/**
 * The agents that can address each other: those of a run, or those of one document. A written document is not
 * replayed, so no message may cross its edge. When one agent fails, the whole room does.
 */
export class Room {
  readonly runtime: Runtime;
  readonly key: string;
  /** What people call its document, or "". */
  readonly label: string;
  readonly host: Member;
  readonly shown: ShownSteps;
  closed = false;
  readonly #members = new Map<string, Member>();
  readonly #mailboxes = new Map<string, Mailbox>();
  readonly #failure = deferred<unknown>();
  #turns = 0;
  #stopWatching: (() => void) | undefined;
  /** Runs while an agent is in its own code and the run is idle. */
  #patience: NodeJS.Timeout | undefined;
  #outOfPatience = false;

  constructor(runtime: Runtime, key: string, label: string) {
    this.runtime = runtime;
    this.key = key;
    this.label = label;
    this.host = new Member(this, { id: HOST, kind: HOST, parent: null });
    this.#members.set(HOST, this.host);
    this.shown = new ShownSteps(runtime, key);
  }

  get hasAgents(): boolean {
    return this.#members.size > 1;
  }

  get living(): Member[] {
    return [...this.#members.values()].filter(({ ended }) => !ended);
  }

  /** Rejects as soon as the room fails, from outside any `catch` of the host's. */
  async run<T>(host: () => Promise<T>): Promise<T> {
    if (this.shown.hasUnclaimed) this.watch();
    try {
      const result = await Promise.race([
        host(),
        this.#failure.promise.then((error) => Promise.reject(error)),
      ]);
      if (this.shown.hasUnclaimed) await this.shown.withdrawUnclaimed();
      return result;
    } finally {
      this.#close();
    }
  }

  fail(error: unknown): Promise<never> {
    this.#close();
    this.#failure.resolve(error);
    return abandoned();
  }

  member(id: string): Member | undefined {
    return this.#members.get(id);
  }

  /** Also true of an agent whose spawn has yet to be replayed. */
  knows(id: string): boolean {
    return this.#members.has(id) || this.runtime.recorded.of(this.key, id).spawned;
  }

  admit(self: AgentIdentity): Member | Promise<never> {
    const { agents } = this.runtime.limits;
    if (this.#members.size > agents) return this.#overLimit("agents", `${agents} agents`, self.parent);
    const member = new Member(this, self);
    this.#members.set(self.id, member);
    this.watch();
    return member;
  }

  async countTurn(sender: string): Promise<void> {
    const { turns } = this.runtime.limits;
    if (++this.#turns > turns) await this.#overLimit("turns", `${turns} turns`, sender);
  }

  /** Before a new message, so that it does not follow old ones that it replaces. */
  async makeWayForNews(): Promise<void> {
    if (!this.shown.hasUnclaimed) return;
    await afterReplays(this.runtime);
    // An agent that is in its own code may have more to replay.
    if (this.living.every(({ pending }) => pending > 0)) await this.shown.withdrawUnclaimed();
  }

  mailbox(id: string): Mailbox {
    const mailbox = this.#mailboxes.get(id) ?? new Mailbox(this.runtime.recorded.of(this.key, id).taken);
    this.#mailboxes.set(id, mailbox);
    return mailbox;
  }

  /** From now on, looks for a standstill whenever the run is idle. */
  watch(): void {
    if (!this.closed) this.#stopWatching ??= this.runtime.branches.onIdle(() => this.#whenIdle());
    this.stir();
  }

  /** Something has happened here. */
  stir(): void {
    if (!this.#stopWatching) return;
    clearTimeout(this.#patience);
    this.#patience = undefined;
    this.#outOfPatience = false;
    this.runtime.branches.lookSoon();
  }

  /** True if the room may yet move by itself. */
  #whenIdle(): boolean {
    const { living } = this;
    if (this.runtime.signal.aborted || living.every(({ pending }) => pending === 0)) return false;

    if (!this.#outOfPatience && living.some(({ pending }) => pending === 0)) {
      this.#patience ??= setTimeout(() => {
        this.#outOfPatience = true;
        this.runtime.branches.lookSoon();
      }, this.runtime.limits.outsideStepMs).unref();
      return true;
    }
    const mailboxes = [...this.#mailboxes.values()];
    if (([1, 2, 3] as const).some((doubt) => mailboxes.some((mailbox) => mailbox.forget(doubt)))) {
      this.stir();
      return true;
    }
    if (this.shown.hasUnclaimed) {
      void this.shown.withdrawUnclaimed().catch((error: unknown) => this.fail(error));
      return true;
    }
    if (living.some(({ pending, needs }) => pending > needs.size)) return false;
    void this.fail(deadlock(this));
    return true;
  }

  #overLimit(name: "agents" | "turns", limit: string, culprit: string | null): Promise<never> {
    return this.fail(
      new DogearError({
        kind: "failed",
        code: `too-many-${name}`,
        message: `${culprit} went over the limit of ${limit}.`,
        hint: `If that is meant, raise limits.${name} in the workflow and resume: nothing is done again.`,
      }),
    );
  }

  #close(): void {
    this.closed = true;
    this.stir();
    this.#stopWatching?.();
  }
}

/** Replaying is promise callbacks alone, so after one immediate the other agents have caught up. */
export function afterReplays({ branches }: Runtime): Promise<void> {
  return branches.busy(() => setImmediate());
}

const NAMED_AT_MOST = 12;

/** Says who waits for whom, in a room where nobody can go on. */
function deadlock(room: Room): DogearError {
  const lines = room.living.map((member) => `${member.self.id} waits for ${waitOf(room, member)}`);
  const rest = lines.length - NAMED_AT_MOST;
  const shown = rest > 0 ? [...lines.slice(0, NAMED_AT_MOST), `and ${rest} more wait too`] : lines;
  return new DogearError({
    kind: "failed",
    code: "deadlock",
    message: `No agent can go on: ${shown.join("; ")}.`,
    hint: "Send what is awaited, or give the receive a timeout. Then resume: the turns so far are kept.",
  });
}

function waitOf(room: Room, { needs }: Member): string {
  if (needs.size === 0) return "something outside any step";
  return [...needs].map((need) => describe(room, need)).join(", and for ");
}

function describe(room: Room, need: Need): string {
  if (!need.message)
    return `${listBriefly(need.agents.filter(({ ended }) => !ended).map(({ self }) => self.id))} to finish`;
  if (need.from === undefined) return "a message from anyone";
  const sender = room.member(need.from);
  const trouble = sender ? (sender.ended ? ", which has finished" : "") : ", which was never spawned";
  return `a message from ${need.from}${trouble}`;
}
