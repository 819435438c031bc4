import { handleRequest } from "@dogear/api";

export const GET = handleRequest;
export const POST = handleRequest;
