import { list } from "@dogear/basics";
import type { Activity } from "./records.ts";

/** A message as people read it: itself if it is text, its `text` if it has one, and otherwise its JSON. */
export function messageText(body: unknown): string {
  if (typeof body === "string") return body;
  const hasText = typeof body === "object" && body !== null && "text" in body;
  return hasText && typeof body.text === "string" ? body.text : JSON.stringify(body);
}

export function describeActivity(activity: Activity): string {
  switch (activity.type) {
    case "working":
      return activity.step ? `working on ${activity.step}` : "working";
    case "receiving":
      return `waiting for a message${activity.from ? ` from ${activity.from}` : ""}`;
    case "joining":
      return `waiting for ${list(activity.agents)} to finish`;
    case "sleeping":
      return "sleeping";
    case "asking":
      return "waiting for a person";
    case "expecting":
      return `waiting for the event ${activity.event}`;
    case "done":
      return "finished";
    case "failed":
      return `failed: ${activity.error}`;
  }
}
