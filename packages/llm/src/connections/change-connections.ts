import { type Database, seal } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { addAuditEntry, type Reader, transact } from "@dogear/state";
import type { Connection, Draft } from "./connection.ts";
import { checkKeyOf, findConnection, purposeOfKey, requireConnection } from "./read-connections.ts";

interface Admin {
  db: Database;
  actor: string;
}

/** One change at a time, so that no two can put one's key with the other's address. Readers never wait. */
function change(db: Database, work: (tx: Reader) => Promise<void>): Promise<void> {
  return transact(db, async (tx) => {
    await tx.$executeRaw`LOCK TABLE model_connection IN EXCLUSIVE MODE`;
    await work(tx);
  });
}

export function addConnection(
  { db, actor }: Admin,
  name: string,
  draft: Draft,
  { isDefault }: { isDefault: boolean },
): Promise<void> {
  return change(db, async (tx) => {
    if (await findConnection(tx, name)) {
      throw new DogearError({
        kind: "conflict",
        code: "connection-exists",
        message: `There is already a connection named ${name}.`,
        hint: "Give this one another name, or edit that one.",
      });
    }
    const row = rowOf(draft, undefined);
    await tx.modelConnection.create({ data: { ...row, name } });
    const facts = Object.entries(factsOf(row)).flatMap(([fact, value]) =>
      value ? `${fact}: ${value}.` : [],
    );
    await addAuditEntry(tx, { actor, action: "added-connection", subject: name, detail: facts.join(" ") });
    if (isDefault) await moveDefault(tx, actor, name);
  });
}

/** A run under way takes up a new key at its next call. It keeps the model and price that it was confirmed with. */
export function editConnection({ db, actor }: Admin, name: string, draft: Draft): Promise<void> {
  return change(db, async (tx) => {
    const saved = await requireConnection(tx, name);
    const row = rowOf(draft, saved);
    const before = factsOf(saved);
    const changes = Object.entries(factsOf(row))
      .filter(([fact, value]) => value !== before[fact])
      .map(([fact, value]) => `${fact} was ${before[fact] ?? "not set"}, now ${value ?? "not set"}.`);
    if (row.sealedKey !== saved.sealedKey)
      changes.push(row.sealedKey ? "A new key was saved." : "The key was deleted.");
    if (changes.length === 0) return;
    await tx.modelConnection.update({ where: { name }, data: row });
    await addAuditEntry(tx, {
      actor,
      action: "changed-connection",
      subject: name,
      detail: changes.join(" "),
    });
  });
}

/** No other connection becomes the default in its place: that would spend money which nobody chose to. */
export function removeConnection({ db, actor }: Admin, name: string): Promise<void> {
  return change(db, async (tx) => {
    if ((await requireConnection(tx, name)).isDefault) await moveDefault(tx, actor, null);
    await tx.modelConnection.delete({ where: { name } });
    await addAuditEntry(tx, { actor, action: "removed-connection", subject: name });
  });
}

/** Null leaves it to the environment. */
export function setDefaultConnection({ db, actor }: Admin, name: string | null): Promise<void> {
  return change(db, async (tx) => {
    if (name !== null) await requireConnection(tx, name);
    await moveDefault(tx, actor, name);
  });
}

async function moveDefault(tx: Reader, actor: string, name: string | null): Promise<void> {
  const was = (await tx.modelConnection.findFirst({ where: { isDefault: true } }))?.name ?? null;
  if (was === name) return;
  await tx.modelConnection.updateMany({ data: { isDefault: false } });
  if (name !== null) await tx.modelConnection.update({ where: { name }, data: { isDefault: true } });
  const detail = `Was ${was ?? "the environment's"}, now ${name ?? "the environment's"}.`;
  await addAuditEntry(tx, { actor, action: "changed-setting", subject: "default model", detail });
}

type Row = Omit<Connection, "name" | "isDefault">;

function rowOf({ server, model, tuning }: Draft, saved: Connection | undefined): Row {
  checkKeyOf(server, saved);
  const { protocol, address, workspaceId, key } = server;
  const sealedKey = key === undefined ? saved?.sealedKey : key && seal(key, purposeOfKey(server));
  return { protocol, address, model, tuning, workspaceId: workspaceId || null, sealedKey: sealedKey || null };
}

/** What the audit log may say of a connection. */
function factsOf({ protocol, address, workspaceId, model, tuning }: Row): Record<string, string | undefined> {
  const { price, effort, contextTokens, outputTokens } = tuning;
  return {
    Model: `${protocol}:${model}`,
    Address: address ?? "the provider's own",
    Workspace: workspaceId ?? undefined,
    Price:
      price &&
      `$${price.input} in and $${price.output} out (cache: $${price.cacheRead} read, $${price.cacheWrite} written)`,
    Effort: effort,
    Context: contextTokens?.toString(),
    "Output limit": outputTokens?.toString(),
  };
}
