import type { Inputs } from "@dogear/api";
import type { Passage } from "@dogear/formats/passages";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTRPC } from "@/api/client.tsx";
import { useSlug } from "@/course/use-course.ts";
import type { OpenDocument } from "@/document/open-document.ts";
import { Dialog } from "@/ui/dialog.tsx";
import { SelectField } from "@/ui/fields.tsx";
import { CommentForm } from "./comment-form.tsx";
import { PageText } from "./page-text.ts";
import { Quotation } from "./thread-item.tsx";

export type Anchor = Inputs["feedback"]["comment"]["anchor"];

interface CommentDialogProps {
  doc: OpenDocument;
  article: Element;
  /** What was selected or pressed. With "whole", the dialog lets the person narrow it down. */
  anchor: Anchor;
  text: string;
  onText(text: string): void;
  onSaved(threadId: string): void;
  onClose(): void;
}

/** Begins a thread, on the revision that was showing when it opened. */
export function CommentDialog({
  doc: latest,
  article,
  anchor: given,
  text,
  onText,
  onSaved,
  onClose,
}: CommentDialogProps) {
  const slug = useSlug();
  const [{ documentId, base, label, quiz, kind }] = useState(latest);
  const [anchor, setAnchor] = useState(given);
  const saving = useMutation(
    useTRPC().feedback.comment.mutationOptions({ onSuccess: ({ threadId }) => onSaved(threadId) }),
  );
  return (
    <Dialog
      title={`Comment on ${label.toLowerCase()}`}
      description="Your team sees it. Learners never do."
      onClose={onClose}
    >
      {given.kind === "whole" && kind !== "quiz" && (
        <PassageChoice {...{ article, kind }} onChoose={setAnchor} />
      )}
      {anchor.kind === "passage" && <Quotation>{anchor.quote}</Quotation>}
      {anchor.kind === "question" && <Quotation>{quiz?.questions[anchor.index]?.question}</Quotation>}
      <CommentForm
        label="Comment"
        confirm="Add the comment"
        {...{ text, onText }}
        mutation={saving}
        onSave={(remark) => saving.mutate({ slug, documentId, base, anchor, ...remark })}
        onCancel={onClose}
      />
    </Dialog>
  );
}

/** A keyboard cannot select text on a page, and a thumb does it badly. */
export function PassageChoice({
  article,
  kind,
  onChoose,
}: {
  article: Element;
  kind: string;
  onChoose(anchor: Anchor): void;
}) {
  const [paragraphs] = useState(() => new PageText(article).paragraphs());
  const [index, setIndex] = useState(-1);
  const paragraph = paragraphs[index];
  const sentences = paragraph?.sentences() ?? [];
  const choose = (passage: Passage | undefined) =>
    onChoose(passage ? { kind: "passage", ...passage } : { kind: "whole" });
  return (
    <>
      <SelectField
        label="About"
        hint={!paragraph && "You can also select any words in the text, and comment on those."}
        value={index}
        onChange={({ target }) => {
          setIndex(Number(target.value));
          choose(paragraphs[Number(target.value)]?.whole);
        }}
      >
        <option value={-1}>The whole {kind}</option>
        <Openings passages={paragraphs.map(({ whole }) => whole)} />
      </SelectField>
      {sentences.length > 1 && (
        <SelectField
          key={index}
          label="Which part"
          onChange={({ target }) => choose(sentences[Number(target.value)] ?? paragraph?.whole)}
        >
          <option value={-1}>All of it</option>
          <Openings passages={sentences} />
        </SelectField>
      )}
    </>
  );
}

function Openings({ passages }: { passages: Passage[] }) {
  return Array.from(passages.entries(), ([index, { quote }]) => (
    <option key={index} value={index}>
      {quote.length > 70 ? `${quote.slice(0, 70).toWellFormed()}…` : quote}
    </option>
  ));
}
