-- DropIndex
DROP INDEX "access_link_email_key";

-- CreateIndex
CREATE INDEX "access_link_email_idx" ON "access_link"("email");
