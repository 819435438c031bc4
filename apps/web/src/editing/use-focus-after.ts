import { useCallback, useLayoutEffect, useRef } from "react";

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
