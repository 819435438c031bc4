import type { Role } from "@dogear/api/roles";
import { addPerson } from "@dogear/api/team";
import type { Database } from "@dogear/db";

export const PASSWORD = "flour water salt time";

/** A browser's storage once ROLE@example.org, who is added if need be, has signed in. */
export async function signedInState(db: Database, url: string, role: Role | "nobody") {
  if (role === "nobody") return { cookies: [], origins: [] };
  const email = `${role}@example.org`;
  if ((await db.prisma.user.count({ where: { email } })) === 0)
    await addPerson({ db, actor: "the test" }, { email, role }, PASSWORD);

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
