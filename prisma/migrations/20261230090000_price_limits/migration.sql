ALTER TABLE "run"
  ADD COLUMN "carried_micros" BIGINT NOT NULL DEFAULT 0,
  ADD COLUMN "price_limit_micros" BIGINT,
  ADD CONSTRAINT run_has_one_limit CHECK (budget_micros IS NULL OR price_limit_micros IS NULL),
  ADD CONSTRAINT run_amounts_are_not_negative CHECK (carried_micros >= 0 AND price_limit_micros >= 0);
