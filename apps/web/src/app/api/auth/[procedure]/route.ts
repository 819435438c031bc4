import { handleEntrance } from "@dogear/api";

export const POST = handleEntrance;
