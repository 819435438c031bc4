"use client";

import { useSearchParams } from "next/navigation";

/** The page's view, held in its address. An empty value takes its name out. */
export function useAddress() {
  const params = useSearchParams();
  function change(changes: Record<string, string>): void {
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    window.history.replaceState(null, "", next.size > 0 ? `?${next}` : window.location.pathname);
  }
  return [(name: string) => params.get(name) ?? "", change] as const;
}
