ALTER TABLE "document" ADD COLUMN "withheld_through" INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN "withheld_as" TEXT,
  ADD CONSTRAINT document_is_withheld_for_a_reason CHECK (
    (withheld_through = 0) = (withheld_as IS NULL)
    AND withheld_as IN ('hidden', 'backup', 'dogearignore', 'gitignore'));

ALTER TABLE "linked_file" ADD COLUMN "stamp" TEXT;
ALTER TABLE "linked_folder" ADD COLUMN "too_large" TEXT NOT NULL DEFAULT '[]';

-- Telling a backup, or reading a .gitignore, takes more than SQL. Dogear does that before it hands a course on.
ALTER TABLE "workspace" ADD COLUMN "screened" BOOLEAN NOT NULL DEFAULT true;
UPDATE workspace SET screened = false WHERE kind = 'course';

-- A source outside sources/ stays material only if it came in a folder that had no brief, curriculum or sources/.
-- Every revision says so, because a run that is taken over, a restore and a fork all read older ones. An intake
-- stored its brief and curriculum before its sources, and ended with an event.
ALTER TABLE revision DISABLE TRIGGER revision_is_append_only;
WITH arrival AS (
  SELECT d.id, d.workspace_id, min(r.position) AS position
  FROM document d JOIN revision r ON r.document_id = d.id
  WHERE r.kind = 'source' AND r.path NOT ILIKE 'sources/%' GROUP BY d.id
), layout AS (
  SELECT d.workspace_id,
    min(r.position) FILTER (WHERE r.kind IN ('brief', 'curriculum') OR r.attributes LIKE '%"mightBe":%') AS inputs,
    min(r.position) FILTER (WHERE r.path ILIKE 'sources/%') AS sources
  FROM document d JOIN revision r ON r.document_id = d.id
  WHERE d.workspace_id IN (SELECT workspace_id FROM arrival) GROUP BY d.workspace_id
), loose AS (
  SELECT a.id FROM arrival a JOIN layout l USING (workspace_id)
  WHERE (l.inputs IS NULL OR l.inputs > a.position)
    AND (l.sources IS NULL OR l.sources > (
      SELECT min(e.position) FROM event e WHERE e.workspace_id = a.workspace_id AND e.position > a.position))
)
UPDATE revision SET attributes = '{"material":"loose",' || substr(attributes, 2)
WHERE kind = 'source' AND attributes LIKE '{"%' AND document_id IN (SELECT id FROM loose);
ALTER TABLE revision ENABLE TRIGGER revision_is_append_only;
