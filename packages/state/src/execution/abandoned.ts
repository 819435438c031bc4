/**
 * A promise that never settles: how a branch of a workflow is left behind. Throwing instead would
 * abort paid sibling calls, and be swallowed by the workflow's own `catch`.
 */
export function abandoned(): Promise<never> {
  return new Promise(() => {});
}
