export interface Deferred<T> {
  promise: Promise<T>;
  resolve(value: T): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<T = void>(): Deferred<T> {
  let resolve: (value: T) => void = () => {};
  const promise = new Promise<T>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

/**
 * A promise that never settles: how a branch of a workflow is left behind. Throwing instead would
 * abort paid sibling calls, and be swallowed by the workflow's own `catch`.
 */
export function abandoned(): Promise<never> {
  return new Promise(() => {});
}
