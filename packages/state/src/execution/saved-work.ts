import type { Codec } from "@dogear/db";
import type { StepIdentity } from "../attempts/attempt.ts";
import { lineageOf } from "../history/lineage.ts";
import type { Reader } from "../log/log.ts";
import { type Bytes, sameBytes, sha256 } from "../storage/digest.ts";
import { decodeOutput } from "./step-output.ts";
import type { PastAttempt } from "./workflow.ts";

interface SavedStep {
  key: string;
  fingerprint: string;
  output: Bytes | null;
  codec: Codec;
  sha256: Bytes;
  format: number;
}

export interface StepHistory {
  attempts: PastAttempt[];
  /** A piece of a draft is missing or fails its checksum, so none of the drafts can be continued. */
  damaged: boolean;
}

const nameOf = ({ key, fingerprint }: Omit<StepIdentity, "documentId">) => `${fingerprint}${key}`;

/** All that a run committed under earlier leases, loaded in bulk. */
export class SavedWork {
  readonly #steps = new Map<string, SavedStep>();
  readonly #histories = new Map<string, StepHistory>();

  static async load(db: Reader, run: { id: string; round: number }): Promise<SavedWork> {
    const saved = new SavedWork();
    const lineage = await lineageOf(db, run.id);
    const [steps, attempts] = await Promise.all([
      db.step.findMany({
        where: { OR: lineage },
        orderBy: { position: "asc" },
        select: { key: true, fingerprint: true, output: true, codec: true, sha256: true, format: true },
      }),
      db.attempt.findMany({
        where: { OR: lineage, outcome: { not: "succeeded" } },
        orderBy: { position: "asc" },
        include: {
          pieces: {
            where: { OR: lineage.map(({ runId, position }) => ({ attempt: { runId }, position })) },
            orderBy: { number: "asc" },
          },
        },
      }),
    ]);

    for (const step of steps) saved.#steps.set(nameOf(step), step);
    for (const { pieces, id, outcome, errorCode, error, runId, round, ...step } of attempts) {
      const history = saved.#histories.get(nameOf(step)) ?? { attempts: [], damaged: false };
      saved.#histories.set(nameOf(step), history);
      history.damaged ||= pieces.some(
        (piece, index) => piece.number !== index + 1 || !sameBytes(sha256(piece.content), piece.sha256),
      );
      const draft = Buffer.concat(pieces.map(({ content }) => content)).toString();
      const thisRound = runId === run.id && round === run.round;
      history.attempts.push({ id, outcome, errorCode, error, draft, thisRound });
    }
    return saved;
  }

  /**
   * A damaged or cleaned output counts as none, so that only that one step is done again. A step that
   * returned nothing, such as a milestone, stays done after a cleanup: its checksum says all there is to say.
   */
  outputOf<T>(step: Omit<StepIdentity, "documentId">): { value: T } | undefined {
    const saved = this.#steps.get(nameOf(step));
    return saved && decodeOutput<T>({ ...saved, content: saved.output ?? new Uint8Array() });
  }

  has(step: StepIdentity): boolean {
    return this.#steps.has(nameOf(step));
  }

  /** In the order in which each was first committed. */
  steps(): Iterable<Omit<StepIdentity, "documentId">> {
    return this.#steps.values();
  }

  historyOf(step: StepIdentity): StepHistory {
    return this.#histories.get(nameOf(step)) ?? { attempts: [], damaged: false };
  }
}
