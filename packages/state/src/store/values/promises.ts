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

export interface Queue {
  <T>(work: () => Promise<T>): Promise<T>;
  /** The end of the work that it has now, if it has any. */
  pending(): Promise<void> | undefined;
}

/**
 * Does work in the order in which it is given. Unlike p-limit, it begins at once if nothing is ahead, and makes two
 * promises rather than eight. Each promise costs a hook on Node 20, and every plain step comes this way twice.
 */
export function oneAtATime(): Queue {
  let last: Promise<void> | undefined;
  const queue = <T>(work: () => Promise<T>) => {
    const result = last ? last.then(work) : work();
    const leave = () => {
      if (last === mine) last = undefined;
    };
    const mine = result.then(leave, leave);
    last = mine;
    return result;
  };
  return Object.assign(queue, { pending: () => last });
}
