import type { DocumentForm } from "./document.ts";
import { isDeclining, mentionsDeclining } from "./remarks.ts";

/** Tells a refusal, or a question back, from the text that was asked for. */

/** In characters. */
const [SHORT, LONGEST_EXCUSE] = [600, 1500];
const MOST_SECTIONS = 2;

/** Its shape gives most away, in any language: a document that was asked to have headings has none, and is short. */
export function isExcuse(text: string, { headed }: DocumentForm): boolean {
  const body = text.trim().replace(/^# .*/, "");
  const sections = body.match(/^#{1,6} /gm)?.length ?? 0;
  if (sections > MOST_SECTIONS) return false;
  if (isDeclining(body) || (body.length < SHORT && mentionsDeclining(body))) return true;
  return headed && sections === 0 && body === text.trim() && body.length < LONGEST_EXCUSE;
}

/** A model can also decline to go on with a text that it has begun, or take the draft for our own message. */
export function declinesToGoOn(reply: string, anchor: string): boolean {
  if (reply.length > LONGEST_EXCUSE || reply.includes(anchor.trim())) return false;
  return isDeclining(reply) || (reply.length < SHORT && mentionsDeclining(reply));
}
