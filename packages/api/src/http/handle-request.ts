import { answerEntrance } from "../access/answer-entrance.ts";
import { thisDashboard } from "../access/dashboard.ts";
import { answerGuest } from "../guests/answer-guest.ts";
import { answerHttp } from "./answer-http.ts";
import { answerTrpc } from "./answer-trpc.ts";

export const handleEntrance = (request: Request) => answerEntrance(thisDashboard(), request);
export const handleGuest = (request: Request) => answerGuest(thisDashboard(), request);
export const handleRequest = (request: Request) => answerTrpc(thisDashboard(), request);
export const handleHttp = (request: Request) => answerHttp(thisDashboard(), request);
