import type { StepOutput } from "../../store/log/read-outputs.ts";
import { HOST, placeOfKey, WITHDRAWN } from "../../store/values/keys.ts";
import type { AgentView, MessageView } from "./conversation.ts";
import { noteSchema, sendSchema, spawnSchema } from "./records.ts";
import { applyChanges, type Snapshot } from "./variables.ts";

/** An agent, with its variables as JSON text. */
export type FollowedAgent = Omit<AgentView, "variables"> & { snapshot: Snapshot };

/** Adds up one room's steps, given in commit order, to its agents and messages. */
export class Follower {
  readonly room: string;
  readonly #agents = new Map<string, FollowedAgent>();
  /** Each one's spawn, by its id, unless that has been withdrawn. Its variables stay, as later notes build on them. */
  readonly #spawns = new Map<string, string | undefined>();
  /** By key: a message that changed code sent again takes the place of the old one. */
  readonly #messages = new Map<string, MessageView>();

  constructor(room: string) {
    this.room = room;
  }

  /** Copies, which later steps leave as they are. */
  get agents(): FollowedAgent[] {
    return [...this.#agents.values()]
      .filter(({ id }) => !this.#spawns.has(id) || this.#spawns.get(id) !== undefined)
      .map((agent) => ({ ...agent, snapshot: new Map(agent.snapshot) }));
  }

  get messages(): MessageView[] {
    return [...this.#messages.values()];
  }

  take({ key, position, createdAt, value }: StepOutput): void {
    const { agent: id, stack, mark, suffix } = placeOfKey(key);
    if (suffix === "note") {
      const { activity, changes } = noteSchema.parse(value);
      const stepKey =
        activity.type === "working" && activity.step ? key.slice(0, key.lastIndexOf("/")) : undefined;
      applyChanges(Object.assign(this.#agent(id), { stack, activity, stepKey }).snapshot, changes);
    } else if (suffix === "withdrawn") {
      const of = key.slice(0, -WITHDRAWN.length);
      this.#messages.delete(of);
      if (this.#spawns.get(id) === of) this.#spawns.set(id, undefined);
    } else if (mark === "agent") {
      this.#spawns.set(id, key);
      Object.assign(this.#agent(id), spawnSchema.parse(value));
    } else if (!suffix && (mark === "send" || mark === "receive")) {
      Object.assign(this.#agent(id), { stack, activity: { type: "working" }, stepKey: undefined });
      if (mark === "receive") return;
      const { to, body } = sendSchema.parse(value);
      this.#messages.delete(key);
      this.#messages.set(key, { position, at: createdAt, from: id, to, body, stack });
    }
  }

  #agent(id: string): FollowedAgent {
    if (id !== HOST) this.#agent(HOST);
    const fresh = { id, kind: HOST, parent: null, stack: [], stepKey: undefined, snapshot: new Map() };
    const agent = this.#agents.get(id) ?? { ...fresh, activity: { type: "working" as const } };
    this.#agents.set(id, agent);
    return agent;
  }
}
