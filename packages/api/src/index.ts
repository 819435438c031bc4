export type { EntranceRouter } from "./access/entrance-router.ts";
export { authenticate } from "./access/index.ts";
export type { GuestRouter } from "./guests/guest-router.ts";
export { handleEntrance, handleGuest, handleHttp, handleRequest } from "./http/handle-request.ts";
export { answerHealth, answerMetrics } from "./operations/answer-probes.ts";
export { type AppRouter, appRouter, type Inputs, type Outputs } from "./routers/app-router.ts";
export type { BriefForm } from "./routers/files.ts";
