"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";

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

/** The props of a field whose value is held in the address. It follows the address, whatever changes that. */
export function useAddressField(name: string) {
  const [address, change] = useAddress();
  const applied = address(name);
  const [value, setValue] = useState(applied);
  // React hears of the address a moment behind the typing. The browser's own is never behind.
  useEffect(() => setValue(new URLSearchParams(window.location.search).get(name) ?? ""), [name, applied]);
  return {
    value,
    onChange({ target }: { target: { value: string } }) {
      setValue(target.value);
      change({ [name]: target.value });
    },
  };
}
