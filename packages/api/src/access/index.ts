export { authenticate } from "./with-context.ts";
