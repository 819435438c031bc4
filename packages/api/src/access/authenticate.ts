import { type Dashboard, thisDashboard } from "./dashboard.ts";
import { bearerOf, type Caller, callerBySession, callerByToken } from "./identify.ts";

/** Who is asking, by their API token or else their cookie. Undefined for anyone else, a wrong token included. */
export async function authenticate(
  { headers }: Request,
  { services: { db }, sessions }: Dashboard = thisDashboard(),
): Promise<Caller | undefined> {
  return bearerOf(headers) ? callerByToken(db, headers) : callerBySession(db, await sessions(), headers);
}
