import { handleHttp } from "@dogear/api";

export const GET = handleHttp;
export const POST = handleHttp;
