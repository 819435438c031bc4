import type { Note, Received } from "../../services/conversations/records.ts";
import { applyChanges, type Snapshot } from "../../services/conversations/variables.ts";
import { placeOfKey, WITHDRAWN } from "../../store/values/keys.ts";
import type { SavedWork } from "./saved-work.ts";

/** What one agent committed under earlier leases. */
export interface AgentRecord {
  spawned: boolean;
  /** The messages that its receives took. */
  taken: Set<string>;
  notes: number;
  lastNote: { key: string; activity: Note["activity"] } | undefined;
  variables: Snapshot;
}

const OF_AGENTS = /\/@(?:agent:|send:|receive:|note)/;

/** The saved work, by agent. */
export class Recorded {
  readonly #saved: SavedWork;
  #agents: Map<string, AgentRecord> | undefined;
  /** By room and key, the last word on each spawn and send. One that was withdrawn has no fingerprint. */
  readonly #latest = new Map<string, Map<string, { position: number; fingerprint: string | undefined }>>();

  constructor(saved: SavedWork) {
    this.#saved = saved;
  }

  of(room: string, agent: string): AgentRecord {
    const agents = this.#agents ?? this.#sortOut();
    const name = `${room} ${agent}`;
    const record = agents.get(name) ?? {
      spawned: false,
      taken: new Set(),
      notes: 0,
      lastNote: undefined,
      variables: new Map(),
    };
    agents.set(name, record);
    return record;
  }

  /** The fingerprints of the spawns and sends that people see in a room, by key. */
  shownIn(room: string): Map<string, string> {
    if (!this.#agents) this.#sortOut();
    const latest = [...(this.#latest.get(room) ?? [])];
    return new Map(latest.flatMap(([key, { fingerprint }]) => (fingerprint ? [[key, fingerprint]] : [])));
  }

  #noteLatest(room: string, key: string, position: number, fingerprint: string | undefined): void {
    const latest = this.#latest.get(room) ?? new Map();
    this.#latest.set(room, latest);
    if (position > (latest.get(key)?.position ?? 0)) latest.set(key, { position, fingerprint });
  }

  #sortOut(): Map<string, AgentRecord> {
    this.#agents = new Map();
    for (const step of this.#saved.steps()) {
      if (!OF_AGENTS.test(step.key)) continue;
      const { room, agent, mark, suffix } = placeOfKey(step.key);
      const record = this.of(room, agent);
      if (suffix === "note") {
        const note = this.#saved.outputOf<Note>(step)?.value;
        record.notes++;
        record.lastNote = note && { key: step.key, activity: note.activity };
        applyChanges(record.variables, note?.changes ?? []);
      } else if (suffix === "withdrawn") {
        this.#noteLatest(room, step.key.slice(0, -WITHDRAWN.length), step.position, undefined);
      } else if (mark === "agent" || mark === "send") {
        record.spawned ||= mark === "agent";
        this.#noteLatest(room, step.key, step.position, step.fingerprint);
      } else if (mark === "receive" && !suffix) {
        const message = this.#saved.outputOf<Received>(step)?.value.message;
        if (message) record.taken.add(message);
      }
    }
    return this.#agents;
  }
}
