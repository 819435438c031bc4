-- The same rule as before, without turning every row that a cleanup empties into JSON twice.
DROP TRIGGER step_is_append_only ON step;
CREATE TRIGGER step_is_append_only
  BEFORE UPDATE OF run_id, epoch, ordinal, position, key, fingerprint, codec, sha256, format, duration_ms, created_at
  ON step FOR EACH ROW EXECUTE FUNCTION refuse_update();
CREATE TRIGGER step_output_is_only_emptied BEFORE UPDATE OF output ON step FOR EACH ROW
  WHEN (NEW.output IS NOT NULL) EXECUTE FUNCTION refuse_update();

-- Every lesson moves a milestone up. Without this, each looked through the checkpoints of all the others.
CREATE INDEX checkpoint_milestones ON checkpoint (workspace_id, run_id) WHERE kind = 'milestone';

-- Calls in flight are counted at every claim and at every poll of a dashboard.
CREATE INDEX attempt_open ON attempt (run_id) WHERE outcome = 'open';
