-- CreateTable
CREATE TABLE "uploaded_file" (
    "document_id" UUID NOT NULL,
    "path" TEXT NOT NULL,
    "sha256" BYTEA NOT NULL,

    CONSTRAINT "uploaded_file_pkey" PRIMARY KEY ("document_id")
);

-- AddForeignKey
ALTER TABLE "uploaded_file" ADD CONSTRAINT "uploaded_file_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "document"("id") ON DELETE CASCADE ON UPDATE CASCADE;
