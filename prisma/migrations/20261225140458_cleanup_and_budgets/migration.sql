-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "confirmed_by" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "simulated" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "run" ADD COLUMN     "cleaned_at" TIMESTAMPTZ(3),
ADD COLUMN     "kept_by" TEXT;

-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "archived_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "team_settings" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "retention_days" DOUBLE PRECISION,
    "grace_hours" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "default_budget_micros" BIGINT,
    "monthly_ceiling_micros" BIGINT,

    CONSTRAINT "team_settings_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "expense" (
    "id" UUID NOT NULL,
    "slug" TEXT,
    "actor" TEXT NOT NULL,
    "calls" INTEGER NOT NULL,
    "unpriced" INTEGER NOT NULL,
    "cost_micros" BIGINT NOT NULL,
    "held_micros" BIGINT NOT NULL,
    "spent_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "expense_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "expense_spent_at_idx" ON "expense"("spent_at");

-- CreateIndex
CREATE INDEX "attempt_started_at_idx" ON "attempt"("started_at");

ALTER TABLE team_settings
  ADD CONSTRAINT team_settings_has_one_row CHECK (id = 1),
  ADD CONSTRAINT team_settings_are_not_negative
    CHECK (retention_days >= 0 AND grace_hours >= 0 AND default_budget_micros > 0 AND monthly_ceiling_micros >= 0);
INSERT INTO team_settings DEFAULT VALUES;

ALTER TABLE expense ADD CONSTRAINT expense_holds_at_least_its_cost CHECK (cost_micros BETWEEN 0 AND held_micros);

UPDATE attempt a SET simulated = a.target IS NOT DISTINCT FROM 'demo', confirmed_by = r.confirmed_by
FROM run r WHERE r.id = a.run_id;

-- Keeps the cleanup schedule from reading the steps that it has already emptied.
CREATE INDEX step_with_output ON step (run_id) WHERE output IS NOT NULL;
