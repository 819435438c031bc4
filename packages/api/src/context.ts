import { connect, type Database } from "@dogear/db";
import { type Model, ModelMenu, readModelSettings } from "@dogear/llm";

import type { Role } from "./roles.ts";

/** What one dashboard process holds for as long as it lives. */
export interface Services {
  db: Database;
  /** The models that a start from this dashboard can use. */
  menu(): ModelMenu;
  /** The one that a new course gets. */
  model(): Promise<Pick<Model, "provider">>;
}

export interface Context extends Services {
  /** Who is acting, as the timeline will name them. */
  actor: string;
  role: Role;
  person: { id: string; email: string; name: string };
  /**
   * Every subscription listens to this in place of its own signal. It also aborts when the person is removed,
   * signs out, loses their role or has their token revoked, in whichever dashboard process that happens.
   */
  watchAccess(signal: AbortSignal): AbortSignal;
}

export function openServices(databaseUrl: string): Services {
  const db = connect(databaseUrl);
  let opened: ModelMenu | undefined;
  const menu = () => {
    opened ??= new ModelMenu(readModelSettings(), "dashboard");
    return opened;
  };
  return { db, menu, model: () => menu().usual(db.prisma) };
}
