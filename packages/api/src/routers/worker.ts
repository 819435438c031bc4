import { requireRoom } from "@dogear/db";
import { readFleet } from "@dogear/state/operations";
import { procedure, router } from "../trpc.ts";

export const workerRouter = router({
  list: procedure("admin").query(({ ctx }) => readFleet(ctx.db.prisma)),

  /** Fails with the cause and the next move while the database's disk is full, when every other query may succeed. */
  hasRoom: procedure("viewer").query(({ ctx }) => requireRoom(ctx.db).then(() => true)),
});
