import { PenLine } from "lucide-react";
import { useState } from "react";
import type { Piece } from "@/api/types.ts";
import { BlueprintView, NoBlueprint } from "@/blueprint/blueprint-view.tsx";
import { useCourse } from "@/course/use-course.ts";
import { DeleteDocument } from "@/document/delete-document.tsx";
import { DocumentNotices } from "@/document/document-notices.tsx";
import { Neighbours } from "@/document/neighbours.tsx";
import { describeVersion, isMarkdown, type OpenDocument, viewPath } from "@/document/open-document.ts";
import { Prose } from "@/document/prose.tsx";
import { QualityCheck } from "@/document/quality-check.tsx";
import { ReviewCard } from "@/document/review-card.tsx";
import { WriteAgain } from "@/document/write-again.tsx";
import { CommentsCard } from "@/feedback/comments-card.tsx";
import { SignOffCard } from "@/feedback/sign-off-card.tsx";
import { OutlineView } from "@/outline-editor/outline-view.tsx";
import { QuizView } from "@/quiz/quiz-view.tsx";
import { FindingsNotice } from "@/report/fact-check.tsx";
import { ReviseButton } from "@/revise/revise-button.tsx";
import { Suggestions } from "@/revise/suggestions.tsx";
import { GivenSections } from "@/sections/given-sections.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { TimeAgo } from "@/ui/time.tsx";

export function Reader({ doc }: { doc: OpenDocument }) {
  const { lessons, assessments } = useCourse();
  const piece = [...lessons, ...assessments].find(({ documentId }) => documentId === doc.documentId);
  const [article, setArticle] = useState<HTMLElement | null>(null);
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[1fr_20rem]">
      <div className="min-w-0 space-y-4">
        <DocumentNotices doc={doc} piece={piece} />
        {piece?.revisable && piece.suggestions === 0 && !piece.beingRevised && (
          <FindingsNotice lesson={doc.documentId} />
        )}
        {piece && <Suggestions piece={piece} base={doc.base} />}
        {doc.text === null ? (
          <Unwritten doc={doc} piece={piece} />
        ) : (
          <article ref={setArticle} className="card px-5 py-6 sm:px-12 sm:py-10">
            <Body doc={doc} text={doc.shownText ?? doc.text} />
          </article>
        )}
        <Neighbours documentId={doc.documentId} />
      </div>
      {/* It stays beside the text, so that a thread can be read with its passage. */}
      <aside className="space-y-4 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto">
        <DocumentFacts doc={doc} piece={piece} />
        {piece && <SignOffCard doc={doc} />}
        <CommentsCard {...{ doc, piece, article }} />
        {doc.given && <GivenSections given={doc.given} />}
        <ReviewCard doc={doc} />
        {doc.check && <QualityCheck check={doc.check} advisory={piece?.byPerson ?? true} />}
      </aside>
    </div>
  );
}

function Body({ doc, text }: { doc: OpenDocument; text: string }) {
  if (doc.quiz) return <QuizView quiz={doc.quiz} path={doc.path} />;
  if (doc.blueprint) return <BlueprintView blueprint={doc.blueprint} />;
  if (doc.outline?.length) return <OutlineView outline={doc.outline} />;
  if (isMarkdown(doc)) return <Prose text={text} path={doc.path} shownTitle={doc.title} />;
  return <pre className="whitespace-pre-wrap text-[13px] leading-relaxed">{text}</pre>;
}

function Unwritten({ doc, piece }: { doc: OpenDocument; piece: Piece | undefined }) {
  const { slug, blueprint } = useCourse();
  if (doc.documentId === blueprint.documentId && !doc.damaged) return <NoBlueprint />;
  const hadText = doc.history.some(({ presence }) => presence === "written");
  const emptied = hadText ? "It has no text now" : "Not written yet";
  return (
    <EmptyState
      icon={PenLine}
      title={doc.damaged ? "Its text cannot be read" : emptied}
      action={
        <>
          <ButtonLink variant="primary" href={viewPath(slug, doc, "edit")}>
            Write it yourself
          </ButtonLink>
          {hadText && <ButtonLink href={viewPath(slug, doc, "history")}>See earlier versions</ButtonLink>}
        </>
      }
    >
      {piece && piece.state !== "unresolved"
        ? "The model writes it as the course goes on. If you write it first, yours is kept and costs nothing."
        : "What you write here is yours, and the model never overwrites it."}
    </EmptyState>
  );
}

function DocumentFacts({ doc, piece }: { doc: OpenDocument; piece: Piece | undefined }) {
  const version = doc.history.find(({ shadowed, sameText }) => !shadowed && !sameText);
  if (!version) return null;
  const { what, who } = describeVersion(version);
  return (
    <section aria-label="About this document" className="card p-4">
      <p className="font-medium">
        {what} <TimeAgo at={version.createdAt} />
      </p>
      <p className="wrap-anywhere text-[13px] text-muted">{who}</p>
      <p className="wrap-anywhere mt-2 font-mono text-muted text-xs">{doc.path}</p>
      {(doc.text !== null || doc.damaged) && (
        <div className="mt-3 flex flex-wrap gap-2">
          {piece?.revisable && doc.text !== null && <ReviseButton lesson={piece.key} text={doc.text} />}
          {doc.key !== undefined && <WriteAgain doc={doc} planKey={doc.key} />}
          <DeleteDocument doc={doc} />
        </div>
      )}
    </section>
  );
}
