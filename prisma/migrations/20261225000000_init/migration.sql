-- CreateEnum
CREATE TYPE "origin" AS ENUM ('model', 'person', 'import');

-- CreateEnum
CREATE TYPE "presence" AS ENUM ('written', 'blank', 'deleted');

-- CreateEnum
CREATE TYPE "codec" AS ENUM ('plain', 'brotli');

-- CreateEnum
CREATE TYPE "run_status" AS ENUM ('queued', 'running', 'waiting', 'paused', 'failed', 'cancelled', 'completed', 'superseded');

-- CreateEnum
CREATE TYPE "holder_kind" AS ENUM ('worker', 'terminal');

-- CreateEnum
CREATE TYPE "attempt_outcome" AS ENUM ('open', 'succeeded', 'cut', 'retried', 'blocked', 'failed', 'stopped', 'lost');

-- CreateEnum
CREATE TYPE "checkpoint_kind" AS ENUM ('move', 'document', 'milestone', 'undo');

-- CreateTable
CREATE TABLE "workspace" (
    "id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "last_checkpoint" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "workspace_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "document" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "head" INTEGER NOT NULL,

    CONSTRAINT "document_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "revision" (
    "document_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "attributes" TEXT NOT NULL,
    "presence" "presence" NOT NULL,
    "content" BYTEA NOT NULL,
    "codec" "codec" NOT NULL,
    "sha256" BYTEA NOT NULL,
    "origin" "origin" NOT NULL,
    "author" TEXT NOT NULL,
    "provenance" TEXT NOT NULL,
    "copy_of" INTEGER,
    "shadowed" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "revision_pkey" PRIMARY KEY ("document_id","position")
);

-- CreateTable
CREATE TABLE "run" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "workflow" TEXT NOT NULL,
    "service" TEXT NOT NULL,
    "status" "run_status" NOT NULL,
    "phase" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "round" INTEGER NOT NULL DEFAULT 1,
    "budget_micros" BIGINT,
    "reason_code" TEXT,
    "reason" TEXT,
    "wake_at" TIMESTAMPTZ(3),
    "stop_request" "run_status",
    "stop_requested_by" TEXT,
    "resumed_at" INTEGER NOT NULL DEFAULT 0,
    "base_run_id" UUID,
    "base_position" INTEGER,
    "stalled_takeovers" INTEGER NOT NULL DEFAULT 0,
    "started_by" TEXT NOT NULL,
    "confirmed_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "moved_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lease" (
    "run_id" UUID NOT NULL,
    "epoch" INTEGER NOT NULL,
    "holder" TEXT NOT NULL,
    "holder_kind" "holder_kind" NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "lease_pkey" PRIMARY KEY ("run_id")
);

-- CreateTable
CREATE TABLE "step" (
    "run_id" UUID NOT NULL,
    "epoch" INTEGER NOT NULL,
    "ordinal" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "output" BYTEA,
    "codec" "codec" NOT NULL,
    "sha256" BYTEA NOT NULL,
    "format" SMALLINT NOT NULL,
    "duration_ms" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "step_pkey" PRIMARY KEY ("run_id","epoch","ordinal")
);

-- CreateTable
CREATE TABLE "attempt" (
    "id" UUID NOT NULL,
    "run_id" UUID NOT NULL,
    "epoch" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "document_id" UUID,
    "target" TEXT,
    "outcome" "attempt_outcome" NOT NULL,
    "error_code" TEXT,
    "error" TEXT,
    "retry_at" TIMESTAMPTZ(3),
    "request_id" TEXT,
    "usage" JSONB NOT NULL DEFAULT '{}',
    "reserved_micros" BIGINT,
    "cost_micros" BIGINT,
    "wasted_micros" BIGINT,
    "estimated" BOOLEAN NOT NULL DEFAULT true,
    "draft_dropped" BOOLEAN NOT NULL DEFAULT false,
    "started_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "active_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "attempt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "draft_piece" (
    "attempt_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "content" BYTEA NOT NULL,
    "sha256" BYTEA NOT NULL,

    CONSTRAINT "draft_piece_pkey" PRIMARY KEY ("attempt_id","number")
);

-- CreateTable
CREATE TABLE "event" (
    "workspace_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "run_id" UUID,
    "epoch" INTEGER NOT NULL,
    "actor" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "event_pkey" PRIMARY KEY ("workspace_id","position")
);

-- CreateTable
CREATE TABLE "approval" (
    "workspace_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "document_id" UUID NOT NULL,
    "revision" INTEGER,
    "actor" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "approval_pkey" PRIMARY KEY ("workspace_id","position")
);

-- CreateTable
CREATE TABLE "checkpoint" (
    "workspace_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "checkpoint_kind" NOT NULL,
    "label" TEXT NOT NULL,
    "run_id" UUID NOT NULL,
    "status" "run_status" NOT NULL,
    "phase" TEXT NOT NULL,
    "sha256" BYTEA NOT NULL,
    "name" TEXT,
    "pinned" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "checkpoint_pkey" PRIMARY KEY ("workspace_id","number")
);

-- CreateTable
CREATE TABLE "cooldown" (
    "service" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "cooldown_pkey" PRIMARY KEY ("service")
);

-- CreateTable
CREATE TABLE "worker" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "workflows" TEXT[],
    "services" TEXT[],
    "started_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "worker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "linked_folder" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "host" TEXT NOT NULL,
    "path" TEXT NOT NULL,

    CONSTRAINT "linked_folder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "linked_file" (
    "folder_id" UUID NOT NULL,
    "document_id" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "sha256" BYTEA NOT NULL,

    CONSTRAINT "linked_file_pkey" PRIMARY KEY ("folder_id","document_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "workspace_slug_key" ON "workspace"("slug");

-- CreateIndex
CREATE INDEX "document_workspace_id_idx" ON "document"("workspace_id");

-- CreateIndex
CREATE INDEX "run_status_idx" ON "run"("status");

-- CreateIndex
CREATE UNIQUE INDEX "run_workspace_id_position_key" ON "run"("workspace_id", "position");

-- CreateIndex
CREATE INDEX "attempt_run_id_position_idx" ON "attempt"("run_id", "position");

-- CreateIndex
CREATE INDEX "linked_folder_workspace_id_idx" ON "linked_folder"("workspace_id");

-- CreateIndex
CREATE UNIQUE INDEX "linked_folder_host_path_key" ON "linked_folder"("host", "path");

-- CreateIndex
CREATE INDEX "linked_file_document_id_idx" ON "linked_file"("document_id");

-- AddForeignKey
ALTER TABLE "document" ADD CONSTRAINT "document_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "revision" ADD CONSTRAINT "revision_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "run" ADD CONSTRAINT "run_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lease" ADD CONSTRAINT "lease_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "step" ADD CONSTRAINT "step_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "attempt" ADD CONSTRAINT "attempt_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "draft_piece" ADD CONSTRAINT "draft_piece_attempt_id_fkey" FOREIGN KEY ("attempt_id") REFERENCES "attempt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "event" ADD CONSTRAINT "event_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "approval" ADD CONSTRAINT "approval_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "checkpoint" ADD CONSTRAINT "checkpoint_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "linked_folder" ADD CONSTRAINT "linked_folder_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "linked_file" ADD CONSTRAINT "linked_file_folder_id_fkey" FOREIGN KEY ("folder_id") REFERENCES "linked_folder"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "linked_file" ADD CONSTRAINT "linked_file_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- What follows cannot be said in schema.prisma.

-- The fence. Every write by a lease's holder passes through this one comparison.
CREATE FUNCTION epoch_holds(current integer, claimed integer) RETURNS boolean
  LANGUAGE sql IMMUTABLE AS 'SELECT current = claimed';

CREATE UNIQUE INDEX run_one_unfinished_per_workspace ON run (workspace_id)
  WHERE status NOT IN ('completed', 'superseded');

ALTER TABLE run
  ADD CONSTRAINT run_waits_and_fails_for_a_reason CHECK (status NOT IN ('waiting', 'failed') OR reason IS NOT NULL),
  ADD CONSTRAINT run_wakes_only_from_waiting CHECK (wake_at IS NULL OR status = 'waiting'),
  ADD CONSTRAINT run_is_asked_to_stop_only_while_running
    CHECK (stop_request IS NULL OR (status = 'running' AND stop_request IN ('paused', 'cancelled'))),
  ADD CONSTRAINT run_base_is_whole CHECK ((base_run_id IS NULL) = (base_position IS NULL)),
  ADD CONSTRAINT run_budget_is_not_negative CHECK (budget_micros >= 0);

ALTER TABLE attempt
  ADD CONSTRAINT attempt_fails_for_a_reason CHECK ((outcome IN ('retried', 'blocked', 'failed')) = (error IS NOT NULL)),
  ADD CONSTRAINT attempt_retries_at_a_time CHECK ((outcome = 'retried') = (retry_at IS NOT NULL)),
  ADD CONSTRAINT attempt_wastes_no_more_than_it_cost CHECK (wasted_micros BETWEEN 0 AND cost_micros);

ALTER TABLE revision
  ADD CONSTRAINT revision_by_a_person_is_never_shadowed CHECK (NOT shadowed OR origin = 'model');

-- The log only grows.
CREATE FUNCTION refuse_update() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'rows of % are never updated', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END
$$;

CREATE TRIGGER revision_is_append_only BEFORE UPDATE ON revision FOR EACH ROW EXECUTE FUNCTION refuse_update();
CREATE TRIGGER event_is_append_only BEFORE UPDATE ON event FOR EACH ROW EXECUTE FUNCTION refuse_update();
CREATE TRIGGER approval_is_append_only BEFORE UPDATE ON approval FOR EACH ROW EXECUTE FUNCTION refuse_update();
CREATE TRIGGER draft_piece_is_append_only BEFORE UPDATE ON draft_piece FOR EACH ROW EXECUTE FUNCTION refuse_update();
-- A step's output is recovery state, and may be deleted. The rest is its entry on the timeline.
CREATE TRIGGER step_is_append_only BEFORE UPDATE ON step FOR EACH ROW
  WHEN (NEW.output IS NOT NULL OR to_jsonb(NEW) - 'output' <> to_jsonb(OLD) - 'output')
  EXECUTE FUNCTION refuse_update();
