export {
  createTestDatabase,
  createTestHome,
  startTestPostgres,
  type TestPostgres,
} from "./database.ts";
export { cleanEnvironment, isolateFromUser } from "./env.ts";
