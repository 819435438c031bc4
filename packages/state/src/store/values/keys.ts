import { storableText } from "./storable-text.ts";

/**
 * A key is a path: `/@agent:seller/@call:round 3/offer`. A part that begins with `@` is the engine's, and
 * the rest are the workflow's own names, escaped so that none can pass for anything else.
 */
export type Mark = "agent" | "call" | "send" | "receive" | "join" | "sleep" | "approval" | "event";

/** The id of whoever spawns the first agents: the workflow itself, or a document's own function. */
export const HOST = "workflow";

function escapeName(name: string): string {
  return storableText(name).replace(/^@|[%/]/g, encodeURIComponent);
}

export function childKey(parent: string, name: string, mark?: Mark): string {
  return `${parent}/${mark ? `@${mark}:` : ""}${escapeName(name)}`;
}

export function agentId(parentId: string, name: string): string {
  return parentId === HOST ? escapeName(name) : `${parentId}/${escapeName(name)}`;
}

export const APPROVAL = "/@approval:";
export const EVENT = "/@event:";
export const WAIT = "/@wait";
export const UNFIT = "/@unfit";
export const NOTE = "/@note";
export const DEADLINE = "/@deadline";
export const FAILURE = "/@failure";
export const WITHDRAWN = "/@withdrawn";
export const END = "/@end";

const SUFFIXES = ["note", "deadline", "failure", "withdrawn", "wait", "unfit"] as const;

/** Where in a workflow a key lies. */
export interface Place {
  /** The key of the document that it is in, or "". Each has a conversation of its own. */
  room: string;
  agent: string;
  /** The calls that its agent is in, outermost first. */
  stack: string[];
  /** Of its last part. A plain step has no mark. */
  mark: Mark | undefined;
  name: string;
  /** It only serves what the rest of the key names. */
  suffix: (typeof SUFFIXES)[number] | undefined;
}

const MARKED = /^@(agent|call|send|receive|join|sleep|approval|event):(.*)$/s;
const DOCUMENT = /^document:[\da-f-]{36}@\d+$/;

export function placeOfKey(key: string): Place {
  const parts = key.split("/");
  const place: Place = { room: "", agent: HOST, stack: [], mark: undefined, name: "", suffix: undefined };
  for (const [index, part] of parts.entries()) {
    if (part.startsWith("@")) place.suffix = SUFFIXES.find((suffix) => part === `@${suffix}`);
    if (place.suffix) break;
    const [, mark, name = part] = MARKED.exec(part) ?? [];
    place.mark = mark as Mark | undefined;
    place.name = part === "@end" ? "" : decodeURIComponent(name);
    if (mark === "call") place.stack.push(place.name);
    else if (mark === "agent") Object.assign(place, { agent: agentId(place.agent, place.name), stack: [] });
    else if (DOCUMENT.test(part))
      Object.assign(place, { room: parts.slice(0, index + 1).join("/"), agent: HOST, stack: [] });
  }
  return place;
}
