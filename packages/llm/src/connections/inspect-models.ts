import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { digest, liveWorkers, type Reader, reserveExpense, servicesOf, type WorkerView } from "@dogear/state";
import { type TestCall, testCall } from "../calls/test-call.ts";
import { accountOf } from "../env.ts";
import { isSimulated, type Model, modelId, resolveModel } from "../model.ts";
import { openProvider } from "../open-providers.ts";
import type { Account } from "../providers/endpoint.ts";
import type { Provider } from "../providers/provider.ts";
import { serviceOf } from "./connected-providers.ts";
import { type Connection, type Draft, ENVIRONMENT, type Server } from "./connection.ts";
import type { ModelMenu } from "./model-menu.ts";
import { openModels } from "./open-models.ts";
import {
  checkKeyOf,
  openAccount,
  readConnections,
  requireAccount,
  requireConnection,
} from "./read-connections.ts";
import { listModels, type Survey, surveyModel } from "./survey.ts";

/** Every model on offer, and who could serve it. It asks no server. */
export async function modelsView(db: Reader, { settings: { model } }: ModelMenu) {
  const [connections, workers] = await Promise.all([connectionsView(db), liveWorkers(db)]);
  const environment = {
    id: modelId(model),
    simulated: isSimulated(model),
    isDefault: !connections.some(({ isDefault }) => isDefault),
    workersWithout: workersWithout(workers, serviceOf(model)),
  };
  return { connections, environment, workers: workers.length };
}

/** It holds no key, not even an encrypted one. */
export async function connectionsView(db: Reader) {
  const [connections, workers, runs] = await Promise.all([
    readConnections(db),
    workersByConnection(db),
    db.run.groupBy({
      by: ["service"],
      where: { status: { notIn: ["completed", "superseded"] } },
      _count: true,
    }),
  ]);
  return connections.map((connection) => {
    const { sealedKey, ...shown } = connection;
    const service = serviceOf({ provider: connection.protocol, connection });
    return {
      ...shown,
      key: stateOfKey(connection),
      /** Changes with anything that its server might answer differently to. */
      edition: digest({ ...connection, isDefault: false }),
      unfinishedRuns: runs
        .filter((each) => servicesOf(each).includes(service))
        .reduce((sum, { _count }) => sum + _count, 0),
      workersWithout: workersWithout(
        workers.filter((worker) => worker.connection === connection.name),
        service,
      ),
    };
  });
}

/** The live workers that have had the time to notice each connection. */
function workersByConnection(db: Reader) {
  return db.$queryRaw<(WorkerView & { connection: string })[]>`
    SELECT c.name AS connection, w.name, w.workflows, w.services FROM model_connection c, worker w
    WHERE w.expires_at > now() AND w.heard_at > c.created_at + interval '1 second' ORDER BY w.started_at`;
}

function stateOfKey(connection: Connection): "none" | "saved" | "unreadable" {
  if (connection.sealedKey === null) return "none";
  return openAccount(connection) instanceof DogearError ? "unreadable" : "saved";
}

function workersWithout(workers: readonly WorkerView[], service: string): string[] {
  return workers.filter(({ services }) => !services.includes(service)).map(({ name }) => name);
}

export function surveyChoice(db: Reader, menu: ModelMenu, name: string): Promise<Survey | null> {
  return name === ENVIRONMENT ? surveyEnvironment(menu) : surveyConnection(db, name);
}

export async function surveyConnection(db: Reader, name: string): Promise<Survey> {
  const connection = await requireConnection(db, name);
  return surveyModel(requireAccount(connection), connection.model, connection.tuning);
}

/** Null for the demo, which has no server. */
export async function surveyEnvironment({ settings }: ModelMenu): Promise<Survey | null> {
  const { provider, name } = settings.model;
  if (provider === "demo") return null;
  openModels(settings).require(provider);
  return surveyModel(accountOf(settings, provider), name, settings.tuning);
}

/** A real test call counts towards the month like any other, and the ceiling can refuse it. */
export async function testChoice(
  db: Database,
  actor: string,
  menu: ModelMenu,
  name: string,
): Promise<TestCall> {
  const model = await menu.pick(db.prisma, name);
  const provider = await openModels(menu.settings).reach(db.prisma, model);
  return loadAndTest(db, actor, provider, model);
}

/** A server of one's own can take minutes to load a model, which must not use up the call's patience. */
async function loadAndTest(db: Database, actor: string, provider: Provider, model: Model): Promise<TestCall> {
  await provider.describe?.(model.name);
  return testCall(provider, model, (micros) => reserveExpense(db, actor, micros));
}

/** A form that is not saved yet. `editing` names the connection whose key it may use. */
type Form<Fields> = Fields & { editing?: string | undefined };

export async function listDraftModels(db: Reader, form: Form<{ server: Server }>) {
  return listModels(await accountInForm(db, form));
}

/** It leaves the form's own price and limits out, to tell what holds without them. */
export async function surveyDraft(db: Reader, form: Form<Pick<Draft, "server" | "model">>): Promise<Survey> {
  return surveyModel(await accountInForm(db, form), form.model, {});
}

export async function testDraft(db: Database, actor: string, form: Form<Draft>): Promise<TestCall> {
  const account = await accountInForm(db.prisma, form);
  const model = await resolveModel(account, form.model, form.tuning);
  return loadAndTest(db, actor, openProvider(account), model);
}

async function accountInForm(db: Reader, { server, editing }: Form<{ server: Server }>): Promise<Account> {
  const saved = editing === undefined ? undefined : await requireConnection(db, editing);
  checkKeyOf(server, saved);
  return {
    protocol: server.protocol,
    baseUrl: server.address ?? undefined,
    workspaceId: server.workspaceId || undefined,
    apiKey: (server.key ?? (saved && requireAccount(saved).apiKey)) || undefined,
    connection: editing ?? "",
  };
}
