import { badInput, DogearError } from "@dogear/errors";
import type { Reader } from "@dogear/state";
import { accountOf, type ModelSettings, type NamedModel, namedModel } from "../env.ts";
import { chooseModel, isSimulated, type Model, modelId, resolveModel } from "../model.ts";
import { DEMO_RATES } from "../prices.ts";
import { type Connection, DEMO, ENVIRONMENT } from "./connection.ts";
import { keylessAccount, openAccount, readConnections } from "./read-connections.ts";

/** The latest run of a course or a workflow. `continues` if a start would go on with it. */
export interface LastRun {
  model: Model;
  continues: boolean;
}

export interface Choice {
  /** What `--model` takes. */
  name: string;
  /** As DOGEAR_MODEL spells it. */
  model: string;
  isDefault: boolean;
}

/** The name by which a model is chosen. */
export function choiceOf(model: Model): string {
  return model.connection?.name ?? (isSimulated(model) ? DEMO : ENVIRONMENT);
}

/** The same for a stage, which keeps the very model that it had, whatever DOGEAR_MODEL says by then. */
export function stageChoiceOf(model: Model): string {
  return model.connection?.name ?? modelId(model);
}

/** The models that a run can be started with from this process, and which of them it gets. */
export class ModelMenu {
  readonly settings: ModelSettings;
  readonly #environmentFirst: boolean;
  readonly #holdsKeys: boolean;

  /**
   * The dashboard follows the admins' default. Elsewhere a DOGEAR_MODEL that is set comes first, so that no
   * script begins to spend on another model because of what was done in a browser.
   */
  constructor(settings: ModelSettings, where: "dashboard" | "terminal") {
    this.settings = settings;
    this.#holdsKeys = where === "terminal";
    this.#environmentFirst = where === "terminal" && settings.namesModel;
  }

  /** What a new course gets, as far as can be told without asking a server. */
  async usual(db: Reader): Promise<Pick<Model, "provider" | "name">> {
    const connection = this.#defaultAmong(await readConnections(db));
    return connection ? { provider: connection.protocol, name: connection.model } : this.settings.model;
  }

  async choices(db: Reader): Promise<Choice[]> {
    const connections = await readConnections(db);
    const { model } = this.settings;
    const usual = this.#defaultAmong(connections)?.name ?? (isSimulated(model) ? DEMO : ENVIRONMENT);
    return [
      ...connections.map(({ name, protocol, model }) => ({
        name,
        model: modelId({ provider: protocol, name: model }),
      })),
      ...(isSimulated(model) ? [] : [{ name: ENVIRONMENT, model: modelId(model) }]),
      { name: DEMO, model: DEMO },
    ].map((choice) => ({ ...choice, isDefault: choice.name === usual }));
  }

  /** What was asked for, or else what the last run had, or else the default: at today's price. */
  async pick(db: Reader, asked: string | undefined, last?: LastRun): Promise<Model> {
    const connections = await readConnections(db);
    const choice = asked?.trim().toLowerCase() ?? this.#keptChoice(connections, last);
    const connection =
      choice === undefined
        ? this.#defaultAmong(connections)
        : connections.find(({ name }) => name === choice);
    if (connection) return modelOf(connection);
    // Its connection is gone. The quote says so: no other model takes its place unasked.
    if (last?.continues && last.model.connection && choice === choiceOf(last.model)) return last.model;

    if (choice !== undefined && choice !== ENVIRONMENT && choice !== DEMO) {
      const names = (await this.choices(db)).map(({ name }) => name).join(", ");
      throw badInput(
        "unknown-choice",
        `There is no model named "${asked}" to choose.`,
        `Choose one of: ${names}.`,
      );
    }
    if (choice === DEMO) return this.#chosenDemo(last);
    if (
      asked !== undefined &&
      isSimulated(this.settings.model) &&
      (!last || choiceOf(last.model) !== ENVIRONMENT)
    ) {
      const hint = "Set DOGEAR_MODEL, or choose a connection or the demo.";
      throw badInput("unknown-choice", "The environment names no real model.", hint);
    }
    // Never remembered: a local server may since have come up, or been restarted with a larger context.
    return chooseModel(this.settings);
  }

  /** The real models that a single stage can be given. */
  async stageChoices(db: Reader): Promise<Omit<Choice, "isDefault">[]> {
    const connections = (await this.choices(db)).filter(({ name }) => name !== DEMO && name !== ENVIRONMENT);
    const ids = new Set([this.settings.model, ...this.settings.stageModels].map(modelId));
    ids.delete(DEMO);
    return [
      ...connections.map(({ name, model }) => ({ name, model })),
      ...[...ids].map((id) => ({ name: id, model: id })),
    ];
  }

  /**
   * What was asked for, or else what the stage had, at today's price. Undefined leaves it the course's model. Someone
   * at a terminal holds the keys, and may name any model. In a browser, only what an admin has put on offer.
   */
  async pickForStage(db: Reader, asked: string | undefined, last?: LastRun): Promise<Model | undefined> {
    const kept = last && stageChoiceOf(last.model);
    const choice = asked?.trim() === ENVIRONMENT ? modelId(this.settings.model) : (asked?.trim() ?? kept);
    if (choice === undefined) return undefined;
    const connection = (await readConnections(db)).find(({ name }) => name === choice.toLowerCase());
    if (connection) return modelOf(connection);

    const offered = (await this.stageChoices(db)).map(({ name }) => name);
    const named = namedModel.safeParse(choice).data;
    if (named && offered.includes(choice)) return this.#fromEnvironment(named);
    if (last?.continues && choice === kept) return last.model;
    if (named && this.#holdsKeys) return this.#fromEnvironment(named);
    if (asked === undefined) return undefined;
    const names = [...offered, ...(this.#holdsKeys ? ["anthropic:NAME", "openai:NAME"] : [])].join(", ");
    const hint = names ? `Choose one of: ${names}.` : "An admin can connect one under Admin → Model.";
    throw badInput("unknown-choice", `There is no real model named "${asked}" to give a stage.`, hint);
  }

  /** DOGEAR_PRICE and its like describe DOGEAR_MODEL, and no other. */
  #fromEnvironment(named: NamedModel): Promise<Model> {
    const isMain = modelId(named) === modelId(this.settings.model);
    return resolveModel(
      accountOf(this.settings, named.provider),
      named.name,
      isMain ? this.settings.tuning : {},
    );
  }

  #defaultAmong(connections: Connection[]): Connection | undefined {
    return this.#environmentFirst ? undefined : connections.find(({ isDefault }) => isDefault);
  }

  /** The demo is no choice where it only stood in until there was a real model. */
  #keptChoice(connections: Connection[], last: LastRun | undefined): string | undefined {
    if (!last) return undefined;
    const { model, continues } = last;
    if (isSimulated(model)) return continues && model.chosen ? DEMO : undefined;
    const isOffered = model.connection
      ? connections.some(({ name }) => name === choiceOf(model))
      : !isSimulated(this.settings.model);
    return continues || isOffered ? choiceOf(model) : undefined;
  }

  async #chosenDemo(last: LastRun | undefined): Promise<Model> {
    if (last?.continues && !isSimulated(last.model)) {
      throw badInput(
        "demo-after-real",
        `The demo cannot go on with what ${modelId(last.model)} began.`,
        "Choose a real model, or start fresh.",
      );
    }
    const price = isSimulated(this.settings.model) ? this.settings.tuning.price : undefined;
    return { provider: "demo", name: "demo", rates: price ?? DEMO_RATES, chosen: true };
  }
}

/** This process may lack the secret while a worker has it, so a key that does not open is no obstacle here. */
async function modelOf(connection: Connection): Promise<Model> {
  const { name, address, model, tuning } = connection;
  const opened = openAccount(connection);
  const account = opened instanceof DogearError ? keylessAccount(connection) : opened;
  return { ...(await resolveModel(account, model, tuning)), connection: { name, address } };
}
