-- CreateEnum
CREATE TYPE "anchor_kind" AS ENUM ('passage', 'question', 'whole');

-- AlterTable
ALTER TABLE "workspace" ADD COLUMN     "feedback_version" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "comment_thread" (
    "id" UUID NOT NULL,
    "document_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "anchor" "anchor_kind" NOT NULL,
    "quote" TEXT NOT NULL,
    "prefix" TEXT NOT NULL,
    "suffix" TEXT NOT NULL,
    "rival" DOUBLE PRECISION NOT NULL,
    "link_id" UUID,
    "resolved_by" TEXT,
    "resolved_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "comment_thread_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "comment" (
    "id" UUID NOT NULL,
    "thread_id" UUID NOT NULL,
    "person_id" UUID,
    "author_name" TEXT NOT NULL,
    "is_guest" BOOLEAN NOT NULL,
    "text" TEXT NOT NULL,
    "mentions" UUID[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "edited_at" TIMESTAMPTZ(3),

    CONSTRAINT "comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sign_off" (
    "id" UUID NOT NULL,
    "document_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "person_id" UUID,
    "name" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),

    CONSTRAINT "sign_off_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sign_off_request" (
    "document_id" UUID NOT NULL,
    "person_id" UUID NOT NULL,
    "asker_id" UUID,
    "batch" UUID NOT NULL,
    "note" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT clock_timestamp(),
    "answered_at" TIMESTAMPTZ(3),

    CONSTRAINT "sign_off_request_pkey" PRIMARY KEY ("document_id","person_id")
);

-- CreateIndex
CREATE INDEX "comment_thread_document_id_position_idx" ON "comment_thread"("document_id", "position");

-- CreateIndex
CREATE INDEX "comment_thread_link_id_idx" ON "comment_thread"("link_id");

-- CreateIndex
CREATE INDEX "comment_thread_id_idx" ON "comment"("thread_id");

-- CreateIndex
CREATE INDEX "comment_person_id_idx" ON "comment"("person_id");

-- CreateIndex
CREATE INDEX "sign_off_person_id_idx" ON "sign_off"("person_id");

-- CreateIndex
CREATE UNIQUE INDEX "sign_off_document_id_position_person_id_key" ON "sign_off"("document_id", "position", "person_id");

-- CreateIndex
CREATE INDEX "sign_off_request_person_id_idx" ON "sign_off_request"("person_id");

-- AddForeignKey
ALTER TABLE "comment_thread" ADD CONSTRAINT "comment_thread_document_id_position_fkey" FOREIGN KEY ("document_id", "position") REFERENCES "revision"("document_id", "position") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "comment" ADD CONSTRAINT "comment_thread_id_fkey" FOREIGN KEY ("thread_id") REFERENCES "comment_thread"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "comment" ADD CONSTRAINT "comment_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sign_off" ADD CONSTRAINT "sign_off_document_id_position_fkey" FOREIGN KEY ("document_id", "position") REFERENCES "revision"("document_id", "position") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sign_off" ADD CONSTRAINT "sign_off_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sign_off_request" ADD CONSTRAINT "sign_off_request_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "document"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sign_off_request" ADD CONSTRAINT "sign_off_request_person_id_fkey" FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sign_off_request" ADD CONSTRAINT "sign_off_request_asker_id_fkey" FOREIGN KEY ("asker_id") REFERENCES "person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE comment_thread
  ADD CONSTRAINT thread_is_resolved_by_someone CHECK ((resolved_by IS NULL) = (resolved_at IS NULL)),
  ADD CONSTRAINT thread_quotes_its_place CHECK ((anchor = 'whole') = (quote = ''));

ALTER TABLE comment
  ADD CONSTRAINT comment_has_text CHECK (text <> ''),
  ADD CONSTRAINT guest_is_no_member CHECK (NOT is_guest OR person_id IS NULL);
