import { createRequire } from "node:module";
import { openDatabase } from "../../src/setup.ts";

const database = await openDatabase();
await database.prisma.workspace.count();
await database.close();
const modules = Object.keys(createRequire(import.meta.url).cache);
const loadedQueue = modules.some((file) => file.includes("/graphile-worker/"));
console.log(JSON.stringify({ url: database.url, loadedQueue }));
