export { allowedWebhookTargets } from "../env.ts";
export { type DeliveryView, listDeliveries, redeliver, sendTest } from "./deliveries.ts";
export {
  addEndpoint,
  changeEndpoint,
  type EndpointView,
  listEndpoints,
  removeEndpoint,
} from "./endpoints.ts";
export { WEBHOOK_EVENTS, type WebhookEvent } from "./events.ts";
