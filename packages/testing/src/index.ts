export {
  createTestDatabase,
  createTestHome,
  startTestPostgres,
  type TestDatabaseOptions,
  type TestPostgres,
} from "./database.ts";
export { cleanEnvironment, isolateFromUser, useTestPostgres } from "./env.ts";
