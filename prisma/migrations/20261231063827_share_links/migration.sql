-- CreateTable
CREATE TABLE "share_link" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "sha256" BYTEA NOT NULL,
    "label" TEXT NOT NULL,
    "allows_comments" BOOLEAN NOT NULL,
    "maker_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "revoked_at" TIMESTAMPTZ(3),
    "last_opened_at" TIMESTAMPTZ(3),
    "recent_comments" INTEGER NOT NULL DEFAULT 0,
    "counted_since" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "share_link_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "share_link_sha256_key" ON "share_link"("sha256");

-- CreateIndex
CREATE INDEX "share_link_workspace_id_idx" ON "share_link"("workspace_id");

-- CreateIndex
CREATE INDEX "share_link_maker_id_idx" ON "share_link"("maker_id");

-- AddForeignKey
ALTER TABLE "share_link" ADD CONSTRAINT "share_link_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "share_link" ADD CONSTRAINT "share_link_maker_id_fkey" FOREIGN KEY ("maker_id") REFERENCES "person"("id") ON DELETE SET NULL ON UPDATE CASCADE;
