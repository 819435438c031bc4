import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { readKept, writeKept } from "@/account/kept-in-browser.ts";
import { Button } from "@/ui/button.tsx";
import { TextArea, TextField } from "@/ui/fields.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

const NAME_KEY = "dogear:guest-name";

interface GuestFormProps {
  label: "Comment" | "Reply";
  /** The form takes the focus again whenever this changes. */
  about?: unknown;
  send(words: { name: string; text: string }): Promise<unknown>;
  onDone(): void;
}

export function GuestForm({ label, about, send, onDone }: GuestFormProps) {
  const [name, setName] = useState(() => readKept(NAME_KEY) ?? "");
  const [text, setText] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const sending = useMutation({ mutationFn: send, onSuccess: () => writeKept(NAME_KEY, name) });
  useEffect(() => {
    const field =
      form.current?.querySelector<HTMLElement>("input:invalid") ?? form.current?.querySelector("textarea");
    field?.focus();
  }, [about]);

  return (
    <form
      ref={form}
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.isPending) sending.mutate({ name, text }, { onSuccess: onDone });
      }}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        if (key === "Enter" && (ctrlKey || metaKey)) form.current?.requestSubmit();
      }}
    >
      <TextField
        label="Your name"
        value={name}
        onChange={({ target }) => setName(target.value)}
        autoComplete="name"
        dir="auto"
        required
        maxLength={80}
      />
      <TextArea
        label={label}
        hint="The course’s team, and all who have this link, can read it."
        value={text}
        onChange={({ target }) => setText(target.value)}
        dir="auto"
        required
        maxLength={5000}
      />
      <ErrorNotice error={sending.error} />
      <div className="flex justify-end gap-2">
        <Button size="small" onClick={onDone}>
          Cancel
        </Button>
        <Button size="small" variant="primary" type="submit" busy={sending.isPending}>
          Send
        </Button>
      </div>
    </form>
  );
}
