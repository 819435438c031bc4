import dynamic from "next/dynamic";
import { useState } from "react";
import { writeKept } from "@/account/kept-in-browser.ts";
import { useSlug } from "@/course/use-course.ts";
import { isMarkdown, type OpenDocument, viewPath } from "@/document/open-document.ts";
import type { Editing } from "@/editing/editor-frame.tsx";
import { readUnsaved, useUnsavedKeys } from "@/editing/unsaved.ts";
import { CommentsCard } from "@/feedback/comments-card.tsx";
import { OutlineEditor } from "@/outline-editor/outline-editor.tsx";
import { QuizEditor } from "@/quiz/quiz-editor.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { Loading } from "@/ui/states.tsx";

const TextEditor = dynamic(async () => (await import("@/text-editor/text-editor.tsx")).TextEditor, {
  loading: () => <Loading />,
});

/** It holds on to the revision that it opened, so that nothing fetched later replaces what is being typed. */
export function Editor({ doc, asText }: { doc: OpenDocument; asText: boolean }) {
  const slug = useSlug();
  const [{ opened, start }, setOpened] = useState({ opened: doc, start: 0 });
  const [setAside, putAside] = useState<string>();

  const { outline, quiz, kind, text } = opened;
  const hasOutline = outline !== undefined && outline.length > 0;
  const hasForm =
    hasOutline || quiz !== undefined || (kind === "quiz" && text === null && !isMarkdown(opened));
  const formName = hasOutline ? "Edit as an outline" : "Edit as a form";

  const unsavedKey = useUnsavedKeys(doc)[asText || !hasForm ? "text" : "form"];
  const [unsaved, setUnsaved] = useState(() => readUnsaved(unsavedKey));
  const editing: Editing = {
    opened,
    unsavedKey,
    unsaved,
    onStartOver(from, mine) {
      writeKept(unsavedKey, undefined);
      setUnsaved(undefined);
      setOpened({ opened: from, start: start + 1 });
      putAside(mine);
    },
  };

  function editor() {
    if (asText || !hasForm) return <TextEditor key={start} editing={editing} />;
    return hasOutline ? (
      <OutlineEditor key={start} editing={editing} outline={outline} />
    ) : (
      <QuizEditor key={start} editing={editing} />
    );
  }

  return (
    <div className="space-y-3">
      {setAside !== undefined && (
        <details open className="rounded-xl border border-warn/20 bg-warn-soft px-4 py-3">
          <summary className="rounded-xs font-medium">
            Your unsaved version, to copy from until you leave this page
          </summary>
          <textarea
            readOnly
            aria-label="Your unsaved version"
            dir="auto"
            rows={6}
            value={setAside}
            className="mt-2 block w-full rounded-lg border bg-surface p-3 font-mono text-[13px]"
          />
        </details>
      )}
      {(hasForm || kind === "quiz") && (
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
          <p className="min-w-0 flex-1 basis-72 text-[13px] text-muted">{advice(kind, hasForm, asText)}</p>
          {hasForm && (
            <ButtonLink size="small" replace href={viewPath(slug, doc, asText ? "edit" : "text")}>
              {asText ? formName : "Edit as YAML"}
            </ButtonLink>
          )}
        </div>
      )}
      {editor()}
      {/* Below, so that a comment that arrives moves nothing under the cursor. */}
      <CommentsCard doc={doc} piece={undefined} article={null} />
    </div>
  );
}

function advice(kind: string, hasForm: boolean, asText: boolean): string {
  if (!hasForm) return "This quiz is not in a shape that the form knows, so you edit it as text.";
  if (asText) return "This is the file itself, with everything that it holds.";
  return kind === "quiz"
    ? "Choose the kind of each question, and mark what is right."
    : "A lesson keeps its text when you move or retitle it. If anything has to be written, you see the price first.";
}
