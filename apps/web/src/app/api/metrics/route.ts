import { answerMetrics } from "@dogear/api";

export const GET = (request: Request) => answerMetrics(request);
