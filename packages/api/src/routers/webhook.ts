import { DeliveryStatus } from "@dogear/db";
import {
  addEndpoint,
  allowedWebhookTargets,
  changeEndpoint,
  listDeliveries,
  listEndpoints,
  redeliver,
  removeEndpoint,
  renewSecret,
  sendTest,
  WEBHOOK_EVENTS,
} from "@dogear/state/webhooks";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const PAGE = 20;
const endpoint = z.object({ id: z.uuid() });
const events = z.array(z.enum(WEBHOOK_EVENTS)).min(1, "Choose at least one event.");

export const webhookRouter = router({
  list: procedure("admin").query(({ ctx }) => listEndpoints(ctx.db.prisma)),

  add: procedure("admin")
    .input(z.object({ url: z.string().trim().max(2000), events }))
    .mutation(({ ctx, input }) => addEndpoint(ctx, input, { allowed: allowedWebhookTargets() })),

  change: procedure("admin")
    .input(endpoint.extend({ events: events.optional(), enabled: z.boolean().optional() }))
    .mutation(({ ctx, input }) => changeEndpoint(ctx, input.id, input)),

  renewSecret: procedure("admin")
    .input(endpoint)
    .mutation(({ ctx, input }) => renewSecret(ctx, input.id)),

  remove: procedure("admin")
    .input(endpoint)
    .mutation(({ ctx, input }) => removeEndpoint(ctx, input.id)),

  test: procedure("admin")
    .input(endpoint)
    .mutation(({ ctx, input }) => sendTest(ctx.db.prisma, input.id)),

  deliveries: procedure("admin")
    .input(
      z.object({
        endpointId: z.uuid(),
        status: z.enum(DeliveryStatus).optional(),
        cursor: z.int().nullish(),
      }),
    )
    .query(({ ctx, input: { cursor, ...filter } }) =>
      listDeliveries(ctx.db.prisma, { ...filter, before: cursor ?? undefined, limit: PAGE }),
    ),

  redeliver: procedure("admin")
    .input(z.object({ messageId: z.uuid() }))
    .mutation(({ ctx, input }) => redeliver(ctx.db.prisma, input.messageId)),
});
