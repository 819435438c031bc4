export { type ConnectOptions, connect, type Database, type Transaction } from "./connect.ts";
export { secretSetting } from "./env.ts";
export { explainDatabaseError } from "./explain-database-error.ts";
export * from "./generated/client.ts";
export { isDatabaseAway } from "./is-database-away.ts";
export { newId } from "./new-id.ts";
export { createPool } from "./pool.ts";
export { prepared } from "./prepared.ts";
export { seal, secretFile, unseal } from "./sealing.ts";
