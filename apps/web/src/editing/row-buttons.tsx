import { ArrowDown, ArrowUp, Trash2, Undo2 } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import type { Step } from "./reorder.ts";

interface RowButtonsProps {
  /** The row's key, from which `useFocusAfter` finds these buttons. */
  id: string;
  /** As in "Move lesson 1.2 up". */
  name: string;
  first: boolean;
  last: boolean;
  onMove(step: Step): void;
  onRemove(): void;
}

export function RowButtons({ id, name, first, last, onMove, onRemove }: RowButtonsProps) {
  const look = { variant: "quiet", size: "icon", className: "max-sm:w-7" } as const;
  return (
    <div className="flex shrink-0">
      <Button
        {...look}
        id={`${id}:-1`}
        aria-label={`Move ${name} up`}
        disabledBecause={first && "It is already first."}
        onClick={() => onMove(-1)}
      >
        <ArrowUp />
      </Button>
      <Button
        {...look}
        id={`${id}:1`}
        aria-label={`Move ${name} down`}
        disabledBecause={last && "It is already last."}
        onClick={() => onMove(1)}
      >
        <ArrowDown />
      </Button>
      <Button {...look} aria-label={`Remove ${name}`} onClick={onRemove}>
        <Trash2 />
      </Button>
    </div>
  );
}

/** `name` is what was removed: "the lesson". A removal sends the focus here, by this id. */
export function UndoRemoval({ name, onUndo }: { name: string; onUndo(): void }) {
  return (
    <Button id="undo-removal" variant="quiet" aria-label={`Undo removing ${name}`} onClick={onUndo}>
      <Undo2 />
      <span className="max-sm:hidden">Undo removing {name}</span>
    </Button>
  );
}
