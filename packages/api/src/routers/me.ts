import { procedure, router } from "../trpc.ts";

export const meRouter = router({
  get: procedure("viewer").query(({ ctx }) => ({ ...ctx.person, role: ctx.role })),
});
