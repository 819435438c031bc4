import type { Overview } from "@/api/types.ts";
import { parsePageNumber } from "@/format/words.ts";

export type Filter = keyof Overview["counts"];

export const FILTERS: readonly { filter: Filter; label: string }[] = [
  { filter: "all", label: "All" },
  { filter: "attention", label: "Needs a person" },
  { filter: "active", label: "Under way" },
  { filter: "stopped", label: "Stopped" },
  { filter: "new", label: "Not started" },
  { filter: "completed", label: "Completed" },
  { filter: "archived", label: "Archived" },
];

export const LONGEST_SEARCH = 200;

/** All that the address says of what to show. */
export interface View {
  search: string;
  filter: Filter;
  page: number;
}

export function viewOf(params: URLSearchParams): View {
  return {
    search: (params.get("q") ?? "").slice(0, LONGEST_SEARCH),
    filter: FILTERS.find(({ filter }) => filter === params.get("show"))?.filter ?? "all",
    page: parsePageNumber(params.get("page"), 100_000) ?? 1,
  };
}

export function addressOf({ search = "", filter = "all", page = 1 }: Partial<View>): string {
  const params = new URLSearchParams();
  if (search) params.set("q", search);
  if (filter !== "all") params.set("show", filter);
  if (page > 1) params.set("page", String(page));
  return params.size > 0 ? `/?${params}` : "/";
}
