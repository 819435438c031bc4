import type { Role } from "@dogear/api/roles";
import { addPerson } from "@dogear/api/team";
import type { Database } from "@dogear/db";

export const PASSWORD = "flour water salt time";

/** Hashing and checking a password is slow on purpose, so a worker's later tests get a copy of its first sign-in. */
const firstSignIns = new Map<Role, Awaited<ReturnType<typeof joinAndSignIn>>>();

/** A browser's storage once ROLE@example.org, who is added if need be, has signed in. */
export async function signedInState(db: Database, url: string, role: Role | "nobody") {
  if (role === "nobody") return { cookies: [], origins: [] };
  const email = `${role}@example.org`;
  if ((await db.prisma.user.count({ where: { email } })) > 0) return signIn(url, email);

  const first = firstSignIns.get(role) ?? (await joinAndSignIn(db, url, email, role));
  if (firstSignIns.has(role)) {
    await db.prisma.user.create({ data: first.user });
    await db.prisma.account.createMany({ data: first.accounts });
    await db.prisma.session.createMany({ data: first.sessions });
    await db.prisma.auditEntry.createMany({ data: first.auditEntries });
  }
  firstSignIns.set(role, first);
  return first.state;
}

async function joinAndSignIn(db: Database, url: string, email: string, role: Role) {
  await addPerson({ db, actor: "the test" }, { email, role }, PASSWORD);
  return {
    state: await signIn(url, email),
    user: await db.prisma.user.findUniqueOrThrow({ where: { email } }),
    accounts: await db.prisma.account.findMany({ where: { user: { email } } }),
    sessions: await db.prisma.session.findMany({ where: { user: { email } } }),
    auditEntries: await db.prisma.auditEntry.findMany({ where: { subject: email }, omit: { id: true } }),
  };
}

async function signIn(url: string, email: string) {
  const response = await fetch(`${url}/api/auth/signIn`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email, password: PASSWORD }),
  });
  const [, name, value] = /^([^=]+)=([^;]+)/.exec(response.headers.getSetCookie()[0] ?? "") ?? [];
  if (!name || !value) throw new Error(`${email} could not sign in: ${await response.text()}`);
  const cookie = { name, value, domain: new URL(url).hostname, path: "/", expires: -1 };
  const flags = { httpOnly: true, secure: name.startsWith("__Secure-"), sameSite: "Lax" } as const;
  return { cookies: [{ ...cookie, ...flags }], origins: [] };
}
