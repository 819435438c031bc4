import type { Log } from "@dogear/state";

/**
 * Deletes every fact check that was shown one of these documents, with the model's saved answers: a finding quotes its
 * source, and its reason may too. Those lessons then count as unchecked. Dismissals quote only lessons, and stay.
 */
export async function forgetFindings(
  { tx, workspaceId }: Log,
  documentIds: readonly string[],
): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM document WHERE id IN (
      SELECT d.id FROM document d JOIN revision r ON r.document_id = d.id
      WHERE d.workspace_id = ${workspaceId}::uuid AND r.kind = 'findings'
        AND string_to_array(r.provenance::jsonb #>> '{notes,shown}', ' ') && ${documentIds}::text[])`;
  await tx.$executeRaw`
    UPDATE step s SET output = NULL FROM run r
    WHERE r.id = s.run_id AND r.workspace_id = ${workspaceId}::uuid AND s.key LIKE '/facts:%' AND s.position > (
      SELECT min(position) FROM revision WHERE document_id = ANY (${documentIds}::uuid[]) AND kind = 'source-text')`;
}
