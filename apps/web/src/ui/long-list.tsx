import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

interface LongListProps<T> {
  items: readonly T[];
  /** How many are drawn at first. */
  first?: number;
  label: string;
  className?: string;
  /** Must give an `<li>` with a key. */
  children(item: T): ReactNode;
}

const MORE = 200;

/** A list that stays quick with thousands of items, by drawing the rest on request. */
export function LongList<T>({ items, first = 100, label, className, children }: LongListProps<T>) {
  const [shown, setShown] = useState(first);
  const hidden = items.length - shown;
  return (
    <ul aria-label={label} className={className}>
      {items.slice(0, shown).map((item) => children(item))}
      {hidden > 0 && (
        <li className="list-none p-1 text-center">
          <Button variant="quiet" size="small" onClick={() => setShown(shown + MORE)}>
            Show {hidden > MORE ? `${MORE} more of ${hidden.toLocaleString("en")}` : `${hidden} more`}
          </Button>
        </li>
      )}
    </ul>
  );
}
