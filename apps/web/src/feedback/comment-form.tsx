import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { TextArea } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { mentionAt, mentionsIn } from "./mentions.ts";
import { type Person, usePeople } from "./use-feedback.ts";

interface CommentFormProps {
  label: string;
  /** The words on the button that saves. */
  confirm: string;
  hint?: ReactNode;
  /** Its owner keeps the text, so that closing the form by mistake loses nothing. */
  text: string;
  onText(text: string): void;
  mutation: { isPending: boolean; error: unknown };
  onSave(remark: { text: string; mentions: string[] }): void;
  onCancel(): void;
}

const LONGEST = 5000;

/** A box to write a comment in, where "@" offers the team. */
export function CommentForm({
  label,
  confirm,
  hint,
  text,
  onText,
  mutation,
  onSave,
  onCancel,
}: CommentFormProps) {
  const [people, listId, box] = [usePeople(), useId(), useRef<HTMLTextAreaElement>(null)];
  const [picked, setPicked] = useState<Person[]>([]);
  const [caret, setCaret] = useState<number>();
  const [row, setRow] = useState(0);
  const typing = caret === undefined ? undefined : mentionAt(text.slice(0, caret), people);
  const isOffering = typing !== undefined;
  const tooLong = text.length > LONGEST && "A comment can have at most 5,000 characters.";
  const whyNot = tooLong || (!text.trim() && "Write a comment first.");

  useEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(box.current.value.length, box.current.value.length);
  }, [box]);
  useEffect(() => {
    if (!isOffering) return;
    // A dialog hears Escape before anything inside it does, and would close along with the list.
    const close = (event: globalThis.KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      setCaret(undefined);
    };
    window.addEventListener("keydown", close, true);
    return () => window.removeEventListener("keydown", close, true);
  }, [isOffering]);

  function save() {
    if (!whyNot && !mutation.isPending) onSave({ text, mentions: mentionsIn(text, people, picked) });
  }

  function pick(person: Person) {
    const before = `${text.slice(0, typing?.at)}@${person.name} `;
    flushSync(() => {
      onText(before + text.slice(caret));
      setPicked([person, ...picked]);
      setCaret(undefined);
    });
    box.current?.setSelectionRange(before.length, before.length);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    const [matches, move] = [typing?.matches ?? [], { ArrowDown: 1, ArrowUp: -1 }[key]];
    const chosen = matches[row];
    if (key === "Enter" && (ctrlKey || metaKey)) save();
    else if (chosen && move) setRow((row + move + matches.length) % matches.length);
    else if (chosen && (key === "Enter" || key === "Tab")) pick(chosen);
    else if (key === "Escape") onCancel();
    else return;
    event.preventDefault();
  }

  return (
    <div className="space-y-2">
      <TextArea
        {...{ label, onKeyDown }}
        ref={box}
        hint={hint ?? "Type @ to mention someone."}
        problem={tooLong}
        data-autofocus
        dir="auto"
        value={text}
        aria-autocomplete="list"
        aria-controls={typing && listId}
        aria-activedescendant={typing && `${listId}-${row}`}
        onChange={({ target }) => {
          onText(target.value);
          setCaret(target.selectionStart);
          setRow(0);
        }}
        onClick={() => setCaret(undefined)}
        onBlur={() => setCaret(undefined)}
      />
      {typing && (
        <div id={listId} role="listbox" aria-label="People to mention" className="card p-1 shadow-md">
          {typing.matches.map((person, index) => (
            <div
              key={person.id}
              id={`${listId}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === row}
              className={classes(
                "cursor-pointer truncate rounded-lg px-2.5 py-2",
                index === row && "bg-sunken",
              )}
              onMouseDown={(event) => {
                event.preventDefault();
                pick(person);
              }}
            >
              <bdi className="font-medium">{person.name}</bdi>{" "}
              <span className="text-muted text-xs">{person.email}</span>
            </div>
          ))}
        </div>
      )}
      <ErrorNotice error={mutation.error} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button size="small" onClick={onCancel}>
          Cancel
        </Button>
        <Button
          size="small"
          variant="primary"
          busy={mutation.isPending}
          disabledBecause={whyNot}
          onClick={save}
        >
          {confirm}
        </Button>
      </div>
    </div>
  );
}
