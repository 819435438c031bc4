ALTER TABLE "attempt"
  ADD COLUMN "micros_per_second" DOUBLE PRECISION,
  ADD COLUMN "whole_micros" BIGINT,
  ADD COLUMN "held_until" TIMESTAMPTZ(3),
  ADD COLUMN "machine" TEXT,
  ADD COLUMN "pid" INTEGER;

-- Until now, a call whose usage was never reported held its whole reservation for good. These settle them.

-- A request that the provider turned away with a 5xx status was free.
UPDATE attempt SET usage = '{}', cost_micros = cost_micros * 0, wasted_micros = wasted_micros * 0, estimated = false
WHERE estimated AND error_code = 'transient' AND error LIKE '% is busy or having trouble.%'
  AND usage @> '{"output": 0, "cacheRead": 0, "cacheWrite": 0}';

-- Any other keeps the cost that was reported, and holds that with a margin: 15% for counting four bytes as a token, and
-- output at 100 tokens a second for one second after a hang-up, or five after a crash. If it had shown no output, it
-- may have been reasoning all along.
UPDATE attempt a SET reserved_micros = least(a.reserved_micros, ceil(a.cost_micros * 1.15 + 100
  * substring(r.input FROM '"rates":\{[^}]*"output":([0-9.]+)[,}]')::float8
  * (CASE WHEN a.outcome IN ('open', 'lost') THEN 5 ELSE 1 END
     + CASE WHEN (a.usage ->> 'output')::float8 <= 1 THEN extract(epoch FROM a.active_at - a.started_at) ELSE 0 END)))
FROM run r WHERE r.id = a.run_id AND a.estimated AND a.reserved_micros IS NOT NULL;

-- A test call that broke off now counts as what was set aside for it.
UPDATE expense SET cost_micros = held_micros WHERE slug IS NULL;
