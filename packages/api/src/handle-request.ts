import { answerEntrance } from "./access/answer-entrance.ts";
import { answerTrpc } from "./answer-trpc.ts";
import { thisDashboard } from "./dashboard.ts";
import { answerHttp } from "./http/answer-http.ts";

export const handleEntrance = (request: Request) => answerEntrance(thisDashboard(), request);
export const handleRequest = (request: Request) => answerTrpc(thisDashboard(), request);
export const handleHttp = (request: Request) => answerHttp(thisDashboard(), request);
