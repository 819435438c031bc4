/** What an endpoint can ask for. */
export const WEBHOOK_EVENTS = ["checkpoint.created", "run.waiting", "run.failed", "run.completed"] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** Sent only by hand, to one endpoint. */
export const TEST_EVENT = "webhook.test";
