-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "sample" TEXT;

-- A quote reads a model's newest samples.
CREATE INDEX attempt_samples ON attempt (target, started_at) WHERE sample IS NOT NULL;
