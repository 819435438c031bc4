import type { Tone } from "@/ui/classes.ts";

/** A person's lesson is only advised, so its score never calls for attention. */
export function scoreTone(passed: boolean, advisory: boolean): Tone {
  if (passed) return "good";
  return advisory ? "neutral" : "warn";
}
