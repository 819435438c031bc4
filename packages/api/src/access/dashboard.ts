import { openServices, type Services } from "../context.ts";
import { apiSettings } from "../env.ts";
import { AccessWatch } from "./access-watch.ts";
import { openSessions, type Sessions } from "./sessions.ts";

export type Settings = ReturnType<typeof apiSettings>;

/** All that it takes to answer a request. */
export interface Dashboard {
  settings: Settings;
  services: Services;
  access: AccessWatch;
  sessions(): Promise<Sessions>;
}

export function openDashboard(settings: Settings): Dashboard {
  const services = openServices(settings.databaseUrl);
  let sessions: Promise<Sessions> | undefined;
  return {
    settings,
    services,
    access: new AccessWatch(services.db),
    sessions() {
      sessions ??= openSessions(services.db, settings.publicUrl).catch((error: unknown) => {
        sessions = undefined;
        throw error;
      });
      return sessions;
    },
  };
}

let dashboard: Dashboard | undefined;

/** This process's own, opened at its first request. */
export function thisDashboard(): Dashboard {
  dashboard ??= openDashboard(apiSettings());
  return dashboard;
}
