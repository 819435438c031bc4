import type { Outputs } from "@dogear/api";

export type Endpoint = Outputs["webhook"]["list"][number];
export type WebhookEvent = Endpoint["events"][number];
export type Delivery = Outputs["webhook"]["deliveries"]["deliveries"][number];
