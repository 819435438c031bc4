import { DogearError, listBriefly } from "@dogear/errors";
import type { Member, Need } from "./member.ts";
import type { Room } from "./room.ts";

const NAMED_AT_MOST = 12;

/** Says who waits for whom, in a room where nobody can go on. */
export function deadlock(room: Room): DogearError {
  const lines = room.living.map((member) => `${member.self.id} waits for ${waitOf(room, member)}`);
  const rest = lines.length - NAMED_AT_MOST;
  const shown = rest > 0 ? [...lines.slice(0, NAMED_AT_MOST), `and ${rest} more wait too`] : lines;
  return new DogearError({
    kind: "failed",
    code: "deadlock",
    message: `No agent can go on: ${shown.join("; ")}.`,
    hint: "Send what is awaited, or give the receive a timeout. Then resume: the turns so far are kept.",
  });
}

function waitOf(room: Room, { needs }: Member): string {
  if (needs.size === 0) return "something outside any step";
  return [...needs].map((need) => describe(room, need)).join(", and for ");
}

function describe(room: Room, need: Need): string {
  if (!need.message)
    return `${listBriefly(need.agents.filter(({ ended }) => !ended).map(({ self }) => self.id))} to finish`;
  if (need.from === undefined) return "a message from anyone";
  const sender = room.member(need.from);
  const trouble = sender ? (sender.ended ? ", which has finished" : "") : ", which was never spawned";
  return `a message from ${need.from}${trouble}`;
}
