import type { Reader } from "../../store/log/log.ts";
import { readOutputs } from "../../store/log/read-outputs.ts";
import { placeOfKey } from "../../store/values/keys.ts";
import type { Conversation } from "./conversation.ts";
import { Follower } from "./follower.ts";
import { valuesOf } from "./variables.ts";

/** A run's agents and messages, as of its last commit. They are recovery state: a cleaned run has none. */
export async function readConversations(db: Reader, runId: string, under = ""): Promise<Conversation[]> {
  const rooms = new Map<string, Follower>();
  for (const step of await readOutputs(db, runId, { containing: "/@", under })) {
    const { room } = placeOfKey(step.key);
    const follower = rooms.get(room) ?? new Follower(room);
    rooms.set(room, follower);
    follower.take(step);
  }
  return [...rooms.values()]
    .map(({ room, agents, messages }) => ({
      room,
      agents: agents.map(({ snapshot, ...agent }) => ({ ...agent, variables: valuesOf(snapshot) })),
      messages,
    }))
    .filter(({ agents }) => agents.length > 0);
}

/** Keeps up with one conversation of a run, reading each of its steps once. */
export class ConversationReader {
  readonly #runId: string;
  readonly #under: string;
  #follower = new Follower("");
  #position = 0;

  /** With a document's id, the conversation inside the latest writing of it. Without, the run's own. */
  constructor(runId: string, documentId?: string) {
    this.#runId = runId;
    this.#under = documentId ? `/document:${documentId}@` : "";
  }

  /** Order is commit order, so no step can turn up behind the last one read. */
  async catchUp(db: Reader): Promise<Pick<Follower, "agents" | "messages">> {
    const unread = { containing: "/@", under: this.#under, after: this.#position };
    for (const step of await readOutputs(db, this.#runId, unread)) {
      const { room } = placeOfKey(step.key);
      this.#position = step.position;
      if (room !== this.#follower.room) this.#follower = new Follower(room);
      this.#follower.take(step);
    }
    const { agents, messages } = this.#follower;
    return { agents, messages };
  }
}
