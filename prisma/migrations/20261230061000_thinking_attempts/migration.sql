-- AlterTable
ALTER TABLE "attempt" ADD COLUMN     "thinking" BOOLEAN NOT NULL DEFAULT false;
