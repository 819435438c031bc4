import { Search } from "lucide-react";
import { useEffect, useRef } from "react";
import { classes } from "@/ui/classes.ts";
import { CONTROL } from "@/ui/fields.tsx";
import { addressOf, LONGEST_SEARCH, type View } from "./view.ts";

const TYPING_MS = 200;

export function SearchBox({ view: { search, filter } }: { view: View }) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    // The address lags behind a person's typing, and must not undo it.
    if (input.current && timer.current === undefined && input.current.value.trim() !== search)
      input.current.value = search;
  }, [search]);

  function searchSoon(text: string): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      timer.current = undefined;
      history.replaceState(null, "", addressOf({ search: text.trim(), filter }));
    }, TYPING_MS);
  }

  return (
    <search className="relative min-w-0 flex-1 sm:w-64 sm:flex-none">
      <Search className="pointer-events-none absolute top-2.5 left-3 size-4 text-muted" />
      <input
        ref={input}
        type="search"
        aria-label="Search courses"
        placeholder="Title or person"
        maxLength={LONGEST_SEARCH}
        defaultValue={search}
        onChange={({ target }) => searchSoon(target.value)}
        className={classes(CONTROL, "pl-9")}
      />
    </search>
  );
}
