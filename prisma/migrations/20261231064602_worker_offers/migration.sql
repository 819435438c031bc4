-- AlterTable
ALTER TABLE "worker" ADD COLUMN     "offers" TEXT NOT NULL DEFAULT '[]';
