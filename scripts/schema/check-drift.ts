import { unmigratedChanges } from "./engine.ts";

const sql = await unmigratedChanges();
if (sql === undefined) {
  console.log("The migrations match schema.prisma.");
} else {
  console.error(`schema.prisma has changes that no migration makes:\n\n${sql}`);
  console.error("Write one with `npm run db:migration -- NAME`.");
  process.exitCode = 1;
}
