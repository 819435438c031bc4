-- CreateTable
CREATE TABLE "attempt_prompt" (
    "attempt_id" UUID NOT NULL,
    "content" BYTEA NOT NULL,
    "codec" "codec" NOT NULL,
    "sha256" BYTEA NOT NULL,

    CONSTRAINT "attempt_prompt_pkey" PRIMARY KEY ("attempt_id")
);

-- CreateTable
CREATE TABLE "course_summary" (
    "workspace_id" UUID NOT NULL,
    "real_model" BOOLEAN NOT NULL,
    "position" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "drift" TEXT,
    "awaits_approval" BOOLEAN NOT NULL,
    "has_work" BOOLEAN NOT NULL,
    "lessons_done" INTEGER NOT NULL,
    "lessons_total" INTEGER NOT NULL,
    "seconds_left" INTEGER,
    "spent_micros" BIGINT,
    "simulated" BOOLEAN NOT NULL,
    "refreshed_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "course_summary_pkey" PRIMARY KEY ("workspace_id","real_model")
);

-- AddForeignKey
ALTER TABLE "attempt_prompt" ADD CONSTRAINT "attempt_prompt_attempt_id_fkey" FOREIGN KEY ("attempt_id") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "course_summary" ADD CONSTRAINT "course_summary_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A hint for dashboards to look now, rather than at their next poll. It has no payload, so that Postgres sends
-- one for a whole transaction. NOTIFY makes commits queue for one lock, so plain steps and drafts send none.
CREATE FUNCTION hint_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NOTIFY dogear_change;
  RETURN NULL;
END $$;

CREATE TRIGGER event_hints AFTER INSERT ON event FOR EACH STATEMENT EXECUTE FUNCTION hint_change();
CREATE TRIGGER revision_hints AFTER INSERT ON revision FOR EACH STATEMENT EXECUTE FUNCTION hint_change();
CREATE TRIGGER attempt_hints AFTER INSERT OR UPDATE OF outcome ON attempt
  FOR EACH STATEMENT EXECUTE FUNCTION hint_change();
