import type { Database } from "@dogear/db";

/** A row that was committed, with who sent it. Writers and holders are named as in `WorkerProcess`. */
export interface Write {
  workspaceId: string;
  table: "lease" | "step" | "attempt" | "draft_piece" | "event";
  /** Null for a lease, which has no place in the log. */
  position: number | null;
  epoch: number;
  writer: string;
  /** Who took the lease that the run then had, if it had one. */
  holder: string | null;
  at: number;
}

// Drafts and leases are deleted once they have served, and no row says which process sent it. These
// triggers keep that record. They commit or roll back with the write, and refuse nothing.
const WITNESS = `
  CREATE SCHEMA chaos;
  CREATE TABLE chaos.write (
    workspace_id uuid, run_id uuid, "table" text, position int, epoch int, writer text, holder text,
    at timestamptz DEFAULT clock_timestamp());
  CREATE INDEX ON chaos.write (run_id, epoch) WHERE "table" = 'lease';

  CREATE FUNCTION chaos.witness() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    its_run uuid;
    its_epoch int;
    its_position int;
  BEGIN
    IF TG_TABLE_NAME = 'draft_piece' THEN
      -- A piece for an attempt that has ended was kept in an outage, and is the next holder's to write.
      SELECT a.run_id, CASE WHEN a.outcome = 'open' THEN a.epoch ELSE coalesce(l.epoch, a.epoch) END
      INTO its_run, its_epoch FROM attempt a LEFT JOIN lease l ON l.run_id = a.run_id WHERE a.id = NEW.attempt_id;
    ELSE
      its_run := NEW.run_id;
      its_epoch := NEW.epoch;
    END IF;
    IF TG_TABLE_NAME <> 'lease' THEN its_position := NEW.position; END IF;

    INSERT INTO chaos.write (workspace_id, run_id, "table", position, epoch, writer, holder)
    SELECT r.workspace_id, r.id, TG_TABLE_NAME, its_position, its_epoch, current_setting('application_name'), taken.writer
    FROM run r
    LEFT JOIN lease l ON l.run_id = r.id
    LEFT JOIN chaos.write taken ON taken."table" = 'lease' AND taken.run_id = r.id AND taken.epoch = l.epoch
    WHERE r.id = its_run;
    RETURN NULL;
  END $$;

  ${["lease", "step", "attempt", "draft_piece", "event"]
    .map(
      (table) =>
        `CREATE TRIGGER witness AFTER INSERT ON ${table} FOR EACH ROW EXECUTE FUNCTION chaos.witness();`,
    )
    .join("\n")}`;

export async function installWitness(db: Database): Promise<void> {
  await db.pool.query(WITNESS);
}

/** Oldest first. */
export async function readWrites(db: Database): Promise<Write[]> {
  const { rows } = await db.pool.query<Write>(`
    SELECT workspace_id AS "workspaceId", "table", position, epoch, writer, holder,
           extract(epoch FROM at)::float8 * 1000 AS at
    FROM chaos.write ORDER BY at`);
  return rows;
}
