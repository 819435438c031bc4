import { unseal } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import type { Reader } from "@dogear/state";
import type { Model } from "../model.ts";
import type { Account } from "../providers/endpoint.ts";
import { type Connection, connectionSchema, type Server } from "./connection.ts";

type Place = Pick<Connection, "protocol" | "address">;

export async function readConnections(db: Reader): Promise<Connection[]> {
  const rows = await db.modelConnection.findMany({ orderBy: { createdAt: "asc" } });
  return rows.map((row) => connectionSchema.parse(row));
}

export async function findConnection(db: Reader, name: string): Promise<Connection | undefined> {
  return (await readConnections(db)).find((connection) => connection.name === name);
}

export async function requireConnection(db: Reader, name: string): Promise<Connection> {
  const connection = await findConnection(db, name);
  if (connection) return connection;
  throw new DogearError({
    kind: "not-found",
    code: "no-connection",
    message: `There is no connection named ${name}.`,
    hint: "Someone may have removed it. Admin → Model lists those that there are.",
  });
}

/** A key is sealed for one address, so that not even a write to the table can send it to another. */
export function purposeOfKey({ protocol, address }: Place): string {
  return JSON.stringify(["model key", protocol, address]);
}

function isSamePlace(one: Place, other: Place): boolean {
  return purposeOfKey(one) === purposeOfKey(other);
}

/** The connection's account, or why this process cannot use it. */
export function openAccount(connection: Connection): Account | DogearError {
  const { name, sealedKey } = connection;
  const apiKey = sealedKey === null ? undefined : unseal(sealedKey, purposeOfKey(connection));
  if (sealedKey === null || apiKey !== undefined) return { ...keylessAccount(connection), apiKey };
  return badInput(
    "key-unreadable",
    `The key of the connection ${name} cannot be decrypted here: it was encrypted with a secret that this machine does not have.`,
    "Set DOGEAR_SECRET to the secret of the machine that saved it, or paste the key again under Admin → Model.",
  );
}

export function keylessAccount({ name, protocol, address, workspaceId }: Connection): Account {
  return { protocol, baseUrl: address ?? undefined, workspaceId: workspaceId ?? undefined, connection: name };
}

export function requireAccount(connection: Connection): Account {
  const account = openAccount(connection);
  if (account instanceof DogearError) throw account;
  return account;
}

/** Refuses a form that would send a saved key anywhere else, or call a vendor without one. */
export function checkKeyOf(server: Server, saved: Connection | undefined): void {
  if (server.key === undefined && saved?.sealedKey && !isSamePlace(server, saved)) {
    throw badInput(
      "key-needed",
      "A saved key is sent only to the address that it was saved for.",
      "Paste the key for the new address, or say that it needs none.",
    );
  }
  if (server.address === null && !(server.key ?? saved?.sealedKey))
    throw badInput("key-needed", "This provider needs an API key.", "Paste one from your account with it.");
}

/** The connection that a run is pinned to, if it still leads where it did when the run was confirmed. */
export async function pinnedConnection(
  db: Reader,
  provider: Model["provider"],
  { name, address }: NonNullable<Model["connection"]>,
): Promise<Connection | DogearError> {
  const connection = await findConnection(db, name);
  if (!connection) {
    return badInput(
      "connection-removed",
      `The connection ${name}, which this run was started with, has been removed.`,
      "Resume it with another model (in a terminal, with `--model`), or have an admin add the connection again.",
    );
  }
  if (connection.protocol === provider && connection.address === address) return connection;
  return badInput(
    "connection-moved",
    `The connection ${name} leads to another server than when this run was confirmed.`,
    "Resume it to confirm the new server's model and price. For a workflow, use `dogear run`.",
  );
}

/** Why no process at all could call this model, if that is so. */
export async function obstacleInConnection(db: Reader, model: Model): Promise<DogearError | undefined> {
  const found = model.connection && (await pinnedConnection(db, model.provider, model.connection));
  return found instanceof DogearError ? found : undefined;
}
