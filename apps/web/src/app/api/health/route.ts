import { answerHealth } from "@dogear/api";

export const GET = () => answerHealth();
