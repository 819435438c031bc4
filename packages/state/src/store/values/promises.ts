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

/**
 * Does work in the order in which it is given. Unlike p-limit, it begins at once if nothing is ahead, and makes two
 * promises rather than eight. Each promise costs a hook on Node 20, and every plain step comes this way twice.
 */
export function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<void> | undefined;
  return (work) => {
    const result = last ? last.then(work) : work();
    const leave = () => {
      if (last === mine) last = undefined;
    };
    const mine = result.then(leave, leave);
    last = mine;
    return result;
  };
}
