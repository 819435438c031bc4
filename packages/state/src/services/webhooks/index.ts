export { allowedWebhookTargets } from "../../env.ts";
export { WEBHOOK_EVENTS, type WebhookEvent } from "../../store/log/announce.ts";
export { type DeliveryView, listDeliveries, redeliver, sendTest } from "./deliveries.ts";
export {
  addEndpoint,
  changeEndpoint,
  type EndpointView,
  listEndpoints,
  removeEndpoint,
  renewSecret,
} from "./endpoints.ts";
export { webhookOutbox } from "./webhook-outbox.ts";
