import { handleGuest } from "@dogear/api";

export const POST = handleGuest;
