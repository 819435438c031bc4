const userSetting = /^(DATABASE_URL$|PORT$|SMTP_URL$|DOGEAR_(?!CHROMIUM$)|ANTHROPIC_|OPENAI_|PG[A-Z])/;

/** This process's environment without the user's database, mail server, Dogear settings or provider keys. */
export function cleanEnvironment(): Record<string, string> {
  const kept = Object.entries(process.env).filter(([name]) => !userSetting.test(name));
  // Empty means unset, and also keeps a .env file from supplying the user's own.
  return {
    ...Object.fromEntries(kept.map(([name, value = ""]) => [name, value])),
    DATABASE_URL: "",
    SMTP_URL: "",
  };
}

/** Does the same to this process, and so to all that it starts. */
export function isolateFromUser(): void {
  for (const name of Object.keys(process.env)) if (userSetting.test(name)) delete process.env[name];
  Object.assign(process.env, { DATABASE_URL: "", SMTP_URL: "" });
}

/** Points this process, and all that it starts, at a throwaway cluster. */
export function useTestPostgres({ url, home }: { url: string; home: string }): void {
  Object.assign(process.env, { DOGEAR_HOME: home, TEST_POSTGRES_URL: url });
}

export function testPostgresUrl(): string {
  const url = process.env.TEST_POSTGRES_URL;
  if (url) return url;
  throw new Error("No test cluster: run Vitest from the repository's root, or use startTestPostgres().");
}

/** Another PROPERTY_SEED gives the property tests other inputs. */
export function propertySeed(): number {
  return Number(process.env.PROPERTY_SEED || 1);
}

/** In a worker of Vitest or of Playwright. */
export function isUnderTest(): boolean {
  return "VITEST" in process.env || "TEST_WORKER_INDEX" in process.env;
}
