-- AlterEnum
ALTER TYPE "checkpoint_kind" ADD VALUE 'turn';
