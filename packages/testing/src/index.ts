export {
  createTestDatabase,
  createTestHome,
  startTestPostgres,
  type TestDatabaseOptions,
  type TestPostgres,
} from "./database.ts";
export { cleanEnvironment, isolateEnvironment } from "./env.ts";
