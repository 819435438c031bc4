-- CreateTable
CREATE TABLE "model_connection" (
    "name" TEXT NOT NULL,
    "protocol" TEXT NOT NULL,
    "address" TEXT,
    "vendor_workspace" TEXT,
    "sealed_key" TEXT,
    "model" TEXT NOT NULL,
    "tuning" JSONB NOT NULL,
    "is_default" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "model_connection_pkey" PRIMARY KEY ("name")
);

ALTER TABLE model_connection
  ADD CONSTRAINT model_connection_has_a_protocol CHECK (protocol IN ('anthropic', 'openai')),
  ADD CONSTRAINT model_connection_to_a_vendor_has_a_key CHECK (address IS NOT NULL OR sealed_key IS NOT NULL);

CREATE UNIQUE INDEX model_connection_one_default ON model_connection (is_default) WHERE is_default;
