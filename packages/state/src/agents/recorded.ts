import { placeOfKey } from "../execution/keys.ts";
import type { SavedWork } from "../execution/saved-work.ts";
import type { Note, Received } from "./records.ts";
import { applyChanges, type Snapshot } from "./variables.ts";

/** What one agent committed under earlier leases. */
export interface AgentRecord {
  spawned: boolean;
  /** The messages that its receives took. */
  taken: Set<string>;
  notes: number;
  lastNote: { key: string; activity: Note["activity"] } | undefined;
  variables: Snapshot;
}

/** The saved work, by agent. It is sorted out only if the run has agents. */
export class Recorded {
  readonly #saved: SavedWork;
  #agents: Map<string, AgentRecord> | undefined;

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

  #sortOut(): Map<string, AgentRecord> {
    this.#agents = new Map();
    for (const step of this.#saved.steps()) {
      if (!step.key.includes("/@")) continue;
      const { room, agent, mark, suffix } = placeOfKey(step.key);
      const record = this.of(room, agent);
      if (suffix === "note") {
        const note = this.#saved.outputOf<Note>(step)?.value;
        record.notes++;
        record.lastNote = note && { key: step.key, activity: note.activity };
        applyChanges(record.variables, note?.changes ?? []);
      } else if (mark === "agent") {
        record.spawned = true;
      } else if (mark === "receive" && !suffix) {
        const message = this.#saved.outputOf<Received>(step)?.value.message;
        if (message) record.taken.add(message);
      }
    }
    return this.#agents;
  }
}
