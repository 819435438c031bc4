import { isDatabaseAway } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { digest, joinServices, type Reader } from "@dogear/state";
import type { Model } from "../model.ts";
import { openProvider } from "../open-providers.ts";
import { endpointOf } from "../providers/endpoint.ts";
import { type Provider, ProviderError } from "../providers/provider.ts";
import { openAccount, pinnedConnection, readConnections } from "./read-connections.ts";

type Pin = NonNullable<Model["connection"]>;

const FAMILY = "connection";

/** What a worker must be able to reach to take a run on these models. */
export function serviceOf(...models: Pick<Model, "provider" | "connection">[]): string {
  return joinServices(
    models.map(({ provider, connection }) => (connection ? `${FAMILY}:${connection.name}` : provider)),
  );
}

export function connectionIn(service: string): string | undefined {
  return service.startsWith(`${FAMILY}:`) ? service.slice(FAMILY.length + 1) : undefined;
}

/** For a worker: the connections whose keys it can decrypt. It leaves the others' runs to workers that can. */
export const CONNECTION_SERVICES = {
  name: FAMILY,
  async list(db: Reader): Promise<string[]> {
    const usable = (await readConnections(db)).filter((each) => !(openAccount(each) instanceof DogearError));
    return usable.map(({ name }) => `${FAMILY}:${name}`);
  },
};

/** This process's providers for connections. Each is kept until its key or its address changes. */
export class ConnectedProviders {
  readonly #open = new Map<string, { account: string; provider: Provider }>();

  async find(db: Reader, model: Model, pin: Pin): Promise<Provider | DogearError> {
    const connection = await pinnedConnection(db, model.provider, pin);
    const account = connection instanceof DogearError ? connection : openAccount(connection);
    if (account instanceof DogearError) {
      this.#open.delete(pin.name);
      return account;
    }
    const known = this.#open.get(pin.name);
    if (known?.account === digest(account)) return known.provider;
    const provider = openProvider(account);
    this.#open.set(pin.name, { account: digest(account), provider });
    return provider;
  }

  /** Reads the connection again before every request. If it is no longer of use, the run waits for a person. */
  following(db: Reader, model: Model, pin: Pin): Provider {
    let latest: Provider | DogearError | undefined;
    const refresh = async () => {
      latest = await this.find(db, model, pin).catch((error: unknown) => {
        if (isDatabaseAway(error)) return latest;
        throw error;
      });
      return latest instanceof DogearError ? undefined : latest;
    };
    const protocol = model.provider === "demo" ? "openai" : model.provider;
    return {
      service: endpointOf({ protocol, baseUrl: pin.address ?? undefined }).service,
      prepare: async () => (await refresh())?.prepare?.(),
      describe: async (name) => (await refresh())?.describe?.(name),
      count: async (...request) => (await refresh())?.count?.(...request),
      async *stream(...request) {
        const unbilled = true;
        if (!latest)
          throw new ProviderError("transient", "The database was away when the key was needed.", {
            unbilled,
          });
        if (latest instanceof DogearError)
          throw new ProviderError("connection", `${latest.message} ${latest.hint}`, { unbilled });
        yield* latest.stream(...request);
      },
    };
  }
}
