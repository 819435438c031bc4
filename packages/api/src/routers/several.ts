import { quoteSeveral, resumeSeveral } from "@dogear/course";
import type { Reader } from "@dogear/state";
import { findWorkflow, quoteWorkflows, resumeWorkflows, type WorkflowRef } from "@dogear/workflows/runs";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const MOST_AT_ONCE = 100;
const slug = z.string().max(200);

/** Those of the slugs that name a programmer's run. The rest are taken for courses. */
async function workflowsAmong(db: Reader, slugs: readonly string[]): Promise<Map<string, WorkflowRef>> {
  const found = await Promise.all(slugs.map((each) => findWorkflow(db, each)));
  return new Map(found.flatMap((ref) => (ref ? [[ref.slug, ref]] : [])));
}

export const severalRouter = router({
  quote: procedure("viewer")
    .input(z.object({ slugs: z.array(slug).max(MOST_AT_ONCE) }))
    .query(async ({ ctx, input: { slugs } }) => {
      const workflows = await workflowsAmong(ctx.db.prisma, slugs);
      const others = slugs.filter((each) => !workflows.has(each));
      const courses = await quoteSeveral(ctx.db, others, ctx.menu());
      const runs = await quoteWorkflows(ctx.db.prisma, [...workflows.values()]);
      return { ...courses, runs: runs.ready, leftOut: [...courses.leftOut, ...runs.leftOut] };
    }),

  resume: procedure("editor")
    .input(z.object({ courses: z.array(z.object({ slug, token: z.string() })).max(MOST_AT_ONCE) }))
    .mutation(async ({ ctx: { db, actor, menu }, input: { courses: asked } }) => {
      const workflows = await workflowsAmong(
        db.prisma,
        asked.map((each) => each.slug),
      );
      const others = asked.filter((each) => !workflows.has(each.slug));
      const own = asked.flatMap(({ slug, token }) => {
        const ref = workflows.get(slug);
        return ref ? { ref, token } : [];
      });
      const courses = await resumeSeveral(db, others, { actor, menu: menu() });
      const runs = await resumeWorkflows(db, own, actor);
      return {
        resumed: [...courses.resumed, ...runs.resumed],
        refused: [...courses.refused, ...runs.refused],
      };
    }),
});
