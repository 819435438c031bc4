import { useCallback, useLayoutEffect, useRef } from "react";

export type Step = -1 | 1;

export function shifted<T>(list: T[], index: number, step: Step): T[] {
  const target = index + step;
  if (target < 0 || target >= list.length) return list;
  return list.toSpliced(index, 1).toSpliced(target, 0, ...list.slice(index, index + 1));
}

/** Focuses an element, by id, after the next render. Moving or removing a row would otherwise drop the focus. */
export function useFocusAfter(): (id: string) => void {
  const wanted = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (wanted.current) document.getElementById(wanted.current)?.focus();
    wanted.current = undefined;
  });
  return useCallback((id) => {
    wanted.current = id;
  }, []);
}
