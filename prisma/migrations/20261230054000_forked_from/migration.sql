-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "forked_from" TEXT;

-- A fork that exists already is known by the note on its timeline.
UPDATE workspace w SET forked_from = note.slug
FROM (
  SELECT DISTINCT ON (workspace_id) workspace_id, slug
  FROM event, substring(detail FROM '^\{"type":"note","text":"Forked from checkpoint \d+ of ([^"]+)"\}$') AS slug
  WHERE slug IS NOT NULL ORDER BY workspace_id, position DESC
) note
WHERE note.workspace_id = w.id;
