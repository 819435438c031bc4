export type Step = -1 | 1;

export function shifted<T>(list: T[], index: number, step: Step): T[] {
  const target = index + step;
  if (target < 0 || target >= list.length) return list;
  return list.toSpliced(index, 1).toSpliced(target, 0, ...list.slice(index, index + 1));
}
