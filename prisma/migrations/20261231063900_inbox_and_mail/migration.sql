-- AlterTable
ALTER TABLE "person" ADD COLUMN     "wants_mail" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "notice" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "person_id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "sender" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "settled_at" TIMESTAMPTZ(3),
    "dismissed_at" TIMESTAMPTZ(3),

    CONSTRAINT "notice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "mail" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "recipient" TEXT NOT NULL,
    "notice_id" UUID,
    "link_id" UUID,
    "sealed_letter" TEXT,
    "status" "delivery_status" NOT NULL DEFAULT 'pending',
    "last_try" INTEGER NOT NULL DEFAULT 0,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "due_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "tried_at" TIMESTAMPTZ(3),
    "error" TEXT,

    CONSTRAINT "mail_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "notice_person_id_created_at_idx" ON "notice"("person_id", "created_at");

-- CreateIndex
CREATE INDEX "notice_workspace_id_settled_at_idx" ON "notice"("workspace_id", "settled_at");

-- CreateIndex
CREATE UNIQUE INDEX "mail_notice_id_key" ON "mail"("notice_id");

-- CreateIndex
CREATE UNIQUE INDEX "mail_link_id_key" ON "mail"("link_id");

-- CreateIndex
CREATE INDEX "mail_status_due_at_idx" ON "mail"("status", "due_at");

-- AddForeignKey
ALTER TABLE "notice" ADD CONSTRAINT "notice_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notice" ADD CONSTRAINT "notice_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspace"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail" ADD CONSTRAINT "mail_notice_id_fkey" FOREIGN KEY ("notice_id") REFERENCES "notice"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mail" ADD CONSTRAINT "mail_link_id_fkey" FOREIGN KEY ("link_id") REFERENCES "access_link"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX notice_asks_once ON notice (person_id, workspace_id, topic)
  WHERE settled_at IS NULL AND dismissed_at IS NULL;

ALTER TABLE mail
  ADD CONSTRAINT mail_has_one_cause CHECK (num_nonnulls(notice_id, link_id) = 1),
  ADD CONSTRAINT mail_is_due_only_while_pending CHECK ((status = 'pending') = (due_at IS NOT NULL)),
  ADD CONSTRAINT mail_keeps_a_link_only_while_pending
    CHECK ((sealed_letter IS NOT NULL) = (link_id IS NOT NULL AND status = 'pending'));
