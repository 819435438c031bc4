import { readFleet } from "@dogear/state/operations";
import { procedure, router } from "../trpc.ts";

export const workerRouter = router({
  list: procedure("admin").query(({ ctx }) => readFleet(ctx.db.prisma)),
});
