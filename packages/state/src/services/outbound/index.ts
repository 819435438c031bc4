export { allowedWebhookTargets } from "../../env.ts";
export { type Download, download } from "./download.ts";
