import type { Database } from "@dogear/db";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { lineageOf } from "../../store/log/lineage.ts";
import type { Reader } from "../../store/log/log.ts";
import { sameBytes, sha256 } from "../../store/values/digest.ts";
import { FAILURE } from "../../store/values/keys.ts";
import { decodeOutput, FORMAT, parseOutput, type StoredOutput } from "../../store/values/pack.ts";
import type { PastAttempt } from "../workflow/workflow.ts";

export interface StepHistory {
  attempts: PastAttempt[];
  /** A piece of a draft is missing or fails its checksum, so none of the drafts can be continued. */
  damaged: boolean;
}

/** `position` is where it was last committed. */
type SavedStep = { key: string; fingerprint: string; position: number };

/** Most outputs come as their JSON text, already checked. Any other comes as it is stored. */
type SavedRow = SavedStep & ({ json: string } | ({ json: null } & StoredOutput));

// One round trip is all that a new run pays. A row with no name says that there are attempts to load too.
// Postgres checks the uncompressed outputs, on a core of its own, which spares a replay two buffers and a sum for each.
const SAVED_STEPS = `
  WITH RECURSIVE lineage (run_id, up_to) AS (
    SELECT $1::uuid, 2147483647
    UNION ALL
    SELECT r.base_run_id, r.base_position FROM lineage JOIN run r ON r.id = lineage.run_id
    WHERE r.base_run_id IS NOT NULL
  )
  SELECT s.key, s.fingerprint, CASE WHEN checked THEN convert_from(output, 'UTF8') END AS json,
         CASE WHEN NOT checked THEN coalesce(output, '') END AS content,
         CASE WHEN NOT checked THEN sha256 END AS sha256, s.codec, s.format, s.position
  FROM lineage, LATERAL (
    SELECT *, (codec = 'plain' AND format = ${FORMAT} AND sha256(output) = sha256) IS TRUE AS checked
    FROM step WHERE run_id = lineage.run_id AND position <= up_to OFFSET 0) AS s
  UNION ALL
  SELECT '', '', '', '', '', 'plain', 0, 0 WHERE EXISTS (
    SELECT FROM attempt WHERE run_id = ANY (ARRAY(SELECT run_id FROM lineage)) AND outcome <> 'succeeded')
  ORDER BY position`;

const nameOf = ({ key, fingerprint }: Omit<StepIdentity, "documentId">) => `${fingerprint}${key}`;

/** All that a run committed under earlier leases, loaded in bulk. */
export class SavedWork {
  readonly #steps = new Map<string, SavedRow>();
  readonly #histories = new Map<string, StepHistory>();
  /** Spares the steps of most runs the search for one. */
  hasFailures = false;

  static async load(db: Database, run: { id: string; round: number }): Promise<SavedWork> {
    const saved = new SavedWork();
    const { rows } = await db.queryPrepared<SavedRow>(SAVED_STEPS, [run.id]);
    for (const step of rows) {
      saved.#steps.set(nameOf(step), step);
      saved.hasFailures ||= step.key.endsWith(FAILURE);
    }
    if (saved.#steps.delete("")) await saved.#loadHistories(db.prisma, run);
    return saved;
  }

  async #loadHistories(db: Reader, run: { id: string; round: number }): Promise<void> {
    const lineage = await lineageOf(db, run.id);
    const attempts = await db.attempt.findMany({
      where: { OR: lineage, outcome: { not: "succeeded" } },
      orderBy: { position: "asc" },
      include: {
        pieces: {
          where: { OR: lineage.map(({ runId, position }) => ({ attempt: { runId }, position })) },
          orderBy: { number: "asc" },
        },
      },
    });

    for (const { pieces, id, outcome, errorCode, error, retryAt, runId, round, ...step } of attempts) {
      const history = this.#histories.get(nameOf(step)) ?? { attempts: [], damaged: false };
      this.#histories.set(nameOf(step), history);
      history.damaged ||= pieces.some(
        (piece, index) => piece.number !== index + 1 || !sameBytes(sha256(piece.content), piece.sha256),
      );
      const draft = Buffer.concat(pieces.map(({ content }) => content)).toString();
      const thisRound = runId === run.id && round === run.round;
      history.attempts.push({ id, outcome, errorCode, error, retryAt, draft, thisRound });
    }
  }

  /**
   * A damaged or cleaned output counts as none, so that only that one step is done again. A step that
   * returned nothing, such as a milestone, stays done after a cleanup: its checksum says all there is to say.
   */
  outputOf<T>(step: Omit<StepIdentity, "documentId">): { value: T } | undefined {
    const saved = this.#steps.get(nameOf(step));
    if (!saved) return undefined;
    return saved.json === null ? decodeOutput<T>(saved) : { value: parseOutput<T>(saved.json) };
  }

  has(step: StepIdentity): boolean {
    return this.#steps.has(nameOf(step));
  }

  /** In the order in which each was first committed. */
  steps(): Iterable<SavedStep> {
    return this.#steps.values();
  }

  historyOf(step: StepIdentity): StepHistory {
    return this.#histories.get(nameOf(step)) ?? { attempts: [], damaged: false };
  }
}
