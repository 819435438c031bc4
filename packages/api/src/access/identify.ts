import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { lowerOf, type Role } from "../roles.ts";
import { digestOf } from "../team/fields.ts";
import type { Sessions } from "./sessions.ts";

export interface Caller {
  person: { id: string; email: string; name: string };
  role: Role;
  /** As the timeline and the audit log name them. */
  actor: string;
  /** The session or the token that they came with. */
  credentialId: string;
}

const NOTE_USE_EVERY_MS = 60_000;

// Nothing here is cached: a removal or a change of role holds from the very next request.

export async function callerBySession(
  db: Database,
  sessions: Sessions,
  headers: Headers,
): Promise<Caller | undefined> {
  const credentialId = await sessions.find(headers);
  if (!credentialId) return undefined;
  const user = await db.prisma.user.findFirst({ where: { sessions: { some: { id: credentialId } } } });
  if (!user) return undefined;
  const { id, email, name, role } = user;
  return { person: { id, email, name }, role, actor: `${email} in the dashboard`, credentialId };
}

export async function callerByToken({ prisma }: Database, headers: Headers): Promise<Caller | undefined> {
  const secret = bearerOf(headers);
  if (!secret) return undefined;
  const token = await prisma.apiToken.findUnique({
    where: { sha256: digestOf(secret) },
    include: { user: true },
  });
  if (!token?.user) return undefined;
  if (Date.now() - (token.lastUsedAt?.getTime() ?? 0) > NOTE_USE_EVERY_MS)
    await prisma.apiToken.updateMany({ where: { id: token.id }, data: { lastUsedAt: new Date() } });
  const { id, email, name, role } = token.user;
  return {
    person: { id, email, name },
    role: lowerOf(role, token.role),
    actor: `${email} with the token ${token.name}`,
    credentialId: token.id,
  };
}

export function bearerOf(headers: Headers): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

export function signedOut(): DogearError {
  return new DogearError({
    kind: "signed-out",
    code: "signed-out",
    message: "You are not signed in.",
    hint: "Sign in, and try again.",
  });
}
