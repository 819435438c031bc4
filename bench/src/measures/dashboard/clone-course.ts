import type { CourseRef } from "@dogear/course";
import type { Database } from "@dogear/db";

const OF_RUN = "run_id IN (SELECT id FROM run WHERE workspace_id = $1)";

/** In the order that their foreign keys need. Recovery state is left out, as after cleanup. */
const TABLES = {
  workspace: "id = $1",
  document: "workspace_id = $1",
  revision: "document_id IN (SELECT id FROM document WHERE workspace_id = $1)",
  run: "workspace_id = $1",
  attempt: OF_RUN,
  event: "workspace_id = $1",
  approval: "workspace_id = $1",
  course_summary: "workspace_id = $1",
};

/**
 * Copies what the overview reads of a course, once for each number. A copy's ids begin with its number, also where
 * they stand in a text, such as a quiz's provenance. So higher numbers are listed first.
 */
export async function cloneCourse(db: Database, course: CourseRef, numbers: number[]): Promise<void> {
  for (const [table, where] of Object.entries(TABLES)) {
    const { rows: columns } = await db.pool.query<{ name: string; type: string }>(
      `SELECT quote_ident(attname) AS name, atttypid::regtype::text AS type FROM pg_attribute
       WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`,
      [table],
    );
    const marked = columns.map(({ name, type }) =>
      type === "uuid" || type === "text"
        ? `regexp_replace(${name}::text, '[0-9a-f]{8}((-[0-9a-f]{4}){3}-)', '<copy>\\1', 'g') AS ${name}`
        : name,
    );
    const copied = columns.map(({ name, type }) => {
      if (name === "slug") return "slug || '-' || copy";
      if (type !== "uuid" && type !== "text") return name;
      return `replace(${name}, '<copy>', lpad(to_hex(copy), 8, '0'))::${type}`;
    });
    await db.pool.query(
      `WITH original AS MATERIALIZED (SELECT ${marked} FROM ${table} WHERE ${where})
       INSERT INTO ${table} (${columns.map(({ name }) => name)})
       SELECT ${copied} FROM unnest($2::int[]) AS copy, original ORDER BY copy`,
      [course.id, numbers],
    );
  }
}
