import { useEffect, useRef, useState } from "react";
import { z } from "zod";
import { keptKey, readKept, writeKept } from "@/account/kept-in-browser.ts";
import { useMe } from "@/account/use-me.ts";
import { useSlug } from "@/course/use-course.ts";
import type { OpenDocument } from "@/document/open-document.ts";

const unsavedSchema = z.object({
  /** The revision that the typing began from. */
  base: z.number(),
  at: z.iso.datetime(),
  /** What its editor needs to go on. Each checks its own. */
  state: z.unknown(),
});
export type Unsaved = z.infer<typeof unsavedSchema>;

/** Where this person's unsaved typing in a document is kept, which is apart for its text and for its form. */
export function useUnsavedKeys({ documentId }: OpenDocument) {
  const [person, slug] = [useMe().data?.id ?? "", useSlug()];
  const keyOf = (editor: string) => keptKey(person, "unsaved", slug, documentId, editor);
  return { text: keyOf("text"), form: keyOf("form") };
}

export function readUnsaved(key: string): Unsaved | undefined {
  try {
    return unsavedSchema.parse(JSON.parse(readKept(key) ?? ""));
  } catch {
    return undefined;
  }
}

/** The latest change of the text since the typing began, if there has been one. */
export function changeSince({ history }: OpenDocument, { base }: Unsaved) {
  return history.find(({ position, sameText, shadowed }) => position > base && !sameText && !shadowed);
}

/**
 * Keeps `state` at every change, since a tab that crashes gives no warning. Undefined says that nothing is unsaved.
 * Returns false while the browser will not keep it.
 */
export function useKeepUnsaved(key: string, base: number, state: unknown): boolean {
  const [isKept, setKept] = useState(true);
  /** What this editor found or wrote. Anything else under its key is the typing of another tab. */
  const own = useRef(readKept(key));
  useEffect(() => {
    if (state === undefined) {
      if (readKept(key) === own.current) writeKept(key, undefined);
      setKept(true);
      return;
    }
    const value = JSON.stringify({ base, at: new Date().toISOString(), state } satisfies Unsaved);
    const isWritten = writeKept(key, value);
    if (isWritten) own.current = value;
    setKept(isWritten);
  }, [key, base, state]);
  return isKept;
}
