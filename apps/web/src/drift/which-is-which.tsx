import type { Inputs } from "@dogear/api";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { EditorButton } from "@/account/editors-only.tsx";
import { useTRPC } from "@/api/client.tsx";
import type { Quote } from "@/api/types.ts";
import { Badge } from "@/ui/badge.tsx";
import { classes } from "@/ui/classes.ts";
import { CONTROL } from "@/ui/fields.tsx";
import { LongList } from "@/ui/long-list.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

type Doubts = Quote["doubts"];
type Question = Doubts["questions"][number];
type Answers = Inputs["document"]["sayWhichIsWhich"]["answers"];

/** Asks about the rows that an edit of the curriculum's text left in doubt. Each answer is saved as it is given. */
export function WhichIsWhich({ quote: { slug, doubts } }: { quote: Quote }) {
  const saying = useMutation(useTRPC().document.sayWhichIsWhich.mutationOptions());
  const questions = doubts.questions.filter(({ open }) => open);
  if (questions.length === 0) return null;
  const answer = (answers: Answers) => saying.mutate({ slug, answers: { ...answers, base: doubts.base } });
  const guesses = questions.filter(({ guess }) => guess).length;
  const button = { size: "small", busy: saying.isPending } as const;

  return (
    <section aria-label="Which is which" className="rounded-xl border border-warn/20 bg-warn-soft">
      <div className="flex flex-wrap items-center gap-2 px-4 py-3">
        <div className="min-w-0 flex-1 basis-72">
          <h3 className="font-semibold">Only retitled, or new?</h3>
          <p className="text-[13px]">
            A retitled lesson keeps its text, and a retitled module its quiz. You are asked only once.
          </p>
        </div>
        {guesses > 1 && (
          <EditorButton {...button} onClick={() => answer({ same: ["all"] })}>
            All {guesses} were only retitled
          </EditorButton>
        )}
        {questions.length > 1 && (
          <EditorButton {...button} onClick={() => answer({ new: ["all"] })}>
            All are new
          </EditorButton>
        )}
      </div>
      <LongList
        label="Questions"
        items={questions}
        first={20}
        className="max-h-64 divide-y overflow-y-auto rounded-b-xl border-t bg-surface"
      >
        {(question) => (
          <li key={question.key} className="flex flex-wrap items-center gap-2 px-4 py-2">
            <p dir="auto" className="min-w-0 flex-1 basis-56">
              <span className="font-medium">{question.caption}</span>{" "}
              {question.guess && (
                <span className="block text-[13px] text-muted">
                  May be {question.guess.caption}{" "}
                  {question.guess.byPerson && <Badge tone="accent">Your words</Badge>}
                </span>
              )}
            </p>
            <OtherTexts
              question={question}
              texts={doubts.texts}
              busy={saying.isPending}
              onPick={(documentId) => answer({ same: [`${question.key}=${documentId}`] })}
            />
            {question.guess && (
              <EditorButton
                {...button}
                aria-label={`Only retitled: ${question.caption}`}
                onClick={() => answer({ same: [question.key] })}
              >
                Only retitled
              </EditorButton>
            )}
            <EditorButton
              {...button}
              aria-label={`New: ${question.caption}`}
              onClick={() => answer({ new: [question.key] })}
            >
              New
            </EditorButton>
          </li>
        )}
      </LongList>
      <ErrorNotice error={saying.error} className="m-3" />
    </section>
  );
}

interface OtherTextsProps {
  question: Question;
  texts: Doubts["texts"];
  busy: boolean;
  onPick(documentId: string): void;
}

/** Choosing is not yet answering, because a keyboard passes over the other options on its way. */
function OtherTexts({ question, texts, busy, onPick }: OtherTextsProps) {
  const [picked, setPicked] = useState("");
  const others = texts.filter(
    ({ kind, documentId }) => kind === question.kind && documentId !== question.guess?.documentId,
  );
  if (others.length === 0) return null;
  const chosen = others.find(({ documentId }) => documentId === picked);
  return (
    <>
      <div className="w-72 max-w-full">
        <select
          aria-label={`What ${question.caption} was before`}
          className={classes(CONTROL, "text-[13px]")}
          value={chosen?.documentId ?? ""}
          onChange={({ target }) => setPicked(target.value)}
        >
          <option value="">{question.guess ? "It was another…" : "It was…"}</option>
          {others.map((text) => (
            <option key={text.documentId} value={text.documentId}>
              {text.caption}
              {text.byPerson && " (your words)"}
            </option>
          ))}
        </select>
      </div>
      {chosen && (
        <EditorButton size="small" variant="primary" busy={busy} onClick={() => onPick(chosen.documentId)}>
          Use its text
        </EditorButton>
      )}
    </>
  );
}
