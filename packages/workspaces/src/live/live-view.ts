import { isDeepStrictEqual } from "node:util";
import { watchConversation } from "@dogear/llm";
import { Channel, type Feed } from "@dogear/state";
import type { WorkspaceKind, WorkspaceRef } from "../kinds/workspace-kind.ts";

type Source<Snapshot> = Parameters<Channel<Snapshot>["watch"]>[2];

/** A view that is loaded once for all its viewers, each of whom is sent only what has changed since their last update. */
export class LiveView<Snapshot extends object, Update> {
  readonly #channel = new Channel<Snapshot>();
  /** Viewers who keep up all go from the same snapshot to the same one, so the first works it out for the rest. */
  readonly #updates = new WeakMap<Snapshot, WeakMap<Snapshot, Update>>();
  readonly #updateOf: (sent: Snapshot | undefined, next: Snapshot) => Update;

  /** The update from nothing must stand alone, so that a viewer who reconnects has missed nothing. */
  constructor(updateOf: (sent: Snapshot | undefined, next: Snapshot) => Update) {
    this.#updateOf = updateOf;
  }

  /** Viewers with the same key share the first one's source. A snapshot that equals the last one is not sent. */
  async *watch(
    feed: Feed,
    key: string,
    source: Source<Snapshot>,
    signal: AbortSignal,
  ): AsyncGenerator<Update> {
    async function load(previous: Snapshot | undefined): Promise<Snapshot> {
      const next = await source.load(previous);
      return previous && isDeepStrictEqual(previous, next) ? previous : next;
    }

    let sent: Snapshot | undefined;
    for await (const next of this.#channel.watch(feed, key, { ...source, load }, signal)) {
      const known = this.#updates.get(next) ?? new WeakMap<Snapshot, Update>();
      const update = known.get(sent ?? next) ?? this.#updateOf(sent, next);
      this.#updates.set(next, known.set(sent ?? next, update));
      sent = next;
      yield update;
    }
  }
}

/** The agents of the latest run or, with a `documentId`, those inside that document, such as a lesson's review panel. */
export function watchAgents(
  feed: Feed,
  kind: WorkspaceKind,
  ref: WorkspaceRef,
  documentId: string | undefined,
  signal: AbortSignal,
) {
  return watchConversation(feed, { workspaceId: ref.id, documentId, kept: kind.keptConversation }, signal);
}
